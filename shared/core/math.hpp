#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

namespace blueline {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Quat = glm::quat;

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr Vec3 kForward{1, 0, 0};
inline constexpr Vec3 kLeft{0, 1, 0};
inline constexpr Vec3 kUp{0, 0, 1};
inline constexpr Quat kUnturned{1, 0, 0, 0};

/// The nearest multiple of 1 / `steps`. With `steps` a power of two the result is exact.
inline float round_to(float value, float steps) { return (std::rint(value * steps) / steps) + 0.0F; }
inline Vec3 round_to(Vec3 v, float steps) { return {round_to(v.x, steps), round_to(v.y, steps), round_to(v.z, steps)}; }

/// `v` at unit length, or `otherwise` if it has no direction.
inline Vec3 unit(Vec3 v, Vec3 otherwise = kForward) {
  const float length = glm::length(v);
  return length > 1e-6F ? v / length : otherwise;
}

inline Vec3 flat(Vec3 v) { return {v.x, v.y, 0}; }

/// The part of `v` at right angles to the unit vector `axis`.
inline Vec3 across(Vec3 v, Vec3 axis) { return v - axis * glm::dot(v, axis); }

/// Accurate for the small angles of spread, where an arc cosine is not.
inline float angle_between_deg(Vec3 a, Vec3 b) {
  return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// A horizontal unit vector to the left of `direction`.
inline Vec3 left_of(Vec3 direction) { return unit(glm::cross(kUp, direction), kLeft); }

/// Turns the unit vector `from` towards `to` by at most `limit_deg`.
inline Vec3 bend_towards(Vec3 from, Vec3 to, float limit_deg) {
  const float angle = glm::radians(std::min(limit_deg, angle_between_deg(from, to)));
  return from * std::cos(angle) + unit(across(to, from), left_of(from)) * std::sin(angle);
}

inline Vec3 move_towards(Vec3 from, Vec3 to, float limit) {
  const float distance = glm::distance(from, to);
  return distance <= limit ? to : from + (to - from) * (limit / distance);
}

inline Vec3 nearest_on_segment(Vec3 a, Vec3 b, Vec3 point) {
  const Vec3 along = b - a;
  const float length2 = glm::dot(along, along);
  return length2 > 0 ? a + along * std::clamp(glm::dot(point - a, along) / length2, 0.0F, 1.0F) : a;
}

/// Yaw (x, positive to the left) and pitch (y, positive up) of a direction.
inline Vec2 bearing_deg(Vec3 d) {
  return glm::degrees(Vec2{std::atan2(d.y, d.x), std::atan2(d.z, glm::length(Vec2(d)))});
}

/// The upright orientation that looks along a bearing.
inline Quat upright(Vec2 bearing) {
  return glm::angleAxis(glm::radians(bearing.x), kUp) * glm::angleAxis(glm::radians(-bearing.y), kLeft);
}

/// An axis-aligned box; empty until a point is added.
struct Bounds {
  Vec3 low{1e30F};
  Vec3 high{-1e30F};

  void add(Vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  bool contains(Vec3 point, float margin = 0) const {
    return glm::all(glm::greaterThanEqual(point, low - margin)) && glm::all(glm::lessThanEqual(point, high + margin));
  }
  Vec3 centre() const { return (low + high) * 0.5F; }
};

}  // namespace blueline
