#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

#include "shared/core/portable_math.hpp"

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
  return glm::degrees(portable::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// A horizontal unit vector to the left of `direction`.
inline Vec3 left_of(Vec3 direction) { return unit(glm::cross(kUp, direction), kLeft); }

/// Turns the unit vector `from` towards `to` by at most `limit_deg`.
inline Vec3 bend_towards(Vec3 from, Vec3 to, float limit_deg) {
  const auto [sin, cos] = portable::sin_cos(glm::radians(std::min(limit_deg, angle_between_deg(from, to))));
  return from * cos + unit(across(to, from), left_of(from)) * sin;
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
  return glm::degrees(Vec2{portable::atan2(d.y, d.x), portable::atan2(d.z, glm::length(Vec2(d)))});
}

/// A turn about the unit vector `axis`, by the right hand.
inline Quat rotation(Vec3 axis, float angle_deg) {
  const auto [sin, cos] = portable::sin_cos(glm::radians(angle_deg) / 2);
  return {cos, axis * sin};
}

/// A share of the shorter way from one orientation to another, at an even rate.
inline Quat slerp(Quat from, Quat to, float share) {
  Quat whole = glm::conjugate(from) * to;
  if (whole.w < 0) whole = -whole;
  const Vec3 axis{whole.x, whole.y, whole.z};
  return from * rotation(unit(axis), 2 * glm::degrees(portable::atan2(glm::length(axis), whole.w)) * share);
}

/// The upright orientation that looks along a bearing.
inline Quat upright(Vec2 bearing) { return rotation(kUp, bearing.x) * rotation(kLeft, -bearing.y); }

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
