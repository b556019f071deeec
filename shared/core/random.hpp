#pragma once

#include <cstdint>

#include "shared/core/math.hpp"

namespace blueline {

/// SplitMix64. The standard distributions differ between libraries, and both ends must draw the same spread.
class Random {
 public:
  /// Each `stream` of a seed is an independent sequence.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t bits() { return mix(state_ += 0x9e3779b97f4a7c15); }
  /// In [0, 1).
  float uniform() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }
  float uniform(float low, float high) { return low + (high - low) * uniform(); }
  std::size_t below(std::size_t count) { return bits() % count; }
  bool chance(float probability) { return uniform() < probability; }
  float sign() { return chance(0.5F) ? 1.0F : -1.0F; }
  /// A point on the unit circle.
  Vec2 direction() {
    const auto [sin, cos] = portable::sin_cos(uniform(0, 2 * kPi));
    return {cos, sin};
  }
  /// Two independent standard normal values.
  Vec2 normal_pair() {
    const float radius = std::sqrt(-2 * portable::log(1 - uniform()));
    return direction() * radius;
  }

 private:
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace blueline
