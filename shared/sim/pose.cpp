#include "shared/sim/pose.hpp"

namespace blueline {
namespace {

std::optional<float> sphere_entry_wu(Vec3 centre, float radius_wu, Vec3 origin, Vec3 direction) {
  const Vec3 offset = across(centre - origin, direction);
  const float half_chord2 = radius_wu * radius_wu - glm::dot(offset, offset);
  if (half_chord2 < 0) return std::nullopt;
  const float entry_wu = glm::dot(centre - origin, direction) - std::sqrt(half_chord2);
  return entry_wu >= 0 ? std::optional(entry_wu) : std::nullopt;
}

}  // namespace

Pose pose_of(const Avatar& avatar, const Rules& rules) {
  const Body& body = avatar.body;
  return {.alive = avatar.alive(),
          .life = avatar.public_life(),
          .kind = body.kind,
          .position = body.position,
          .velocity = rules.paused ? Vec3(0) : body.velocity,
          .facing = facing(body, rules),
          .crouch = body.crouch,
          .shield = rules.shield_points > 0 ? std::min(1.0F, avatar.vitals.shield / rules.shield_points) : 0};
}

Pose blend(const Pose& from, const Pose& to, float fraction) {
  if (!from.alive || !to.alive || from.life != to.life) return from;
  Pose pose = from;
  pose.position += (to.position - from.position) * fraction;
  pose.velocity += (to.velocity - from.velocity) * fraction;
  pose.crouch += (to.crouch - from.crouch) * fraction;
  if (from.facing != to.facing) pose.facing = slerp(from.facing, to.facing, fraction);
  return pose;
}

Vec3 eye(const Pose& pose) {
  return pose.kind == BodyKind::ship ? pose.position
                                     : pose.position + kUp * (foot_height_wu(pose.crouch) - kHeadRadiusWu);
}

Vec3 centre(const Pose& pose) {
  return pose.kind == BodyKind::ship ? pose.position
                                     : pose.position + kUp * (foot_height_wu(pose.crouch) / 2 - kHeadRadiusWu);
}

float body_radius_wu(BodyKind kind) { return kind == BodyKind::ship ? kShipRadiusWu : kTorsoRadiusWu; }

Vec3 Volume::axis_nearest(Vec3 origin, Vec3 direction) const {
  const Vec3 start = across(a - origin, direction);
  const Vec3 along = across(b - a, direction);
  const float length2 = glm::dot(along, along);
  if (length2 < 1e-10F) return glm::dot(b - a, direction) > 0 ? a : b;
  return a + (b - a) * std::clamp(-glm::dot(start, along) / length2, 0.0F, 1.0F);
}

std::optional<float> Volume::entry_wu(Vec3 origin, Vec3 direction) const {
  if (gap_wu(origin) <= 0) return 0.0F;
  if (a == b) return sphere_entry_wu(a, radius_wu, origin, direction);
  // Seen along the axis, the side of the capsule is a circle.
  const Vec3 axis = unit(b - a);
  const Vec3 sideways = across(direction, axis);
  if (const float pace = glm::length(sideways); pace > 1e-4F) {
    if (const auto side = sphere_entry_wu(across(a - origin, axis), radius_wu, Vec3(0), sideways / pace)) {
      const float height_wu = glm::dot(origin + direction * (*side / pace) - a, axis);
      if (height_wu >= 0 && height_wu <= glm::distance(a, b)) return *side / pace;
    }
  }
  const auto at_a = sphere_entry_wu(a, radius_wu, origin, direction);
  const auto at_b = sphere_entry_wu(b, radius_wu, origin, direction);
  if (at_a && at_b) return std::min(at_a, at_b);
  return at_a ? at_a : at_b;
}

Volumes::Volumes(const Pose& pose) : count_(pose.kind == BodyKind::ship ? 3 : 2) {
  if (pose.kind == BodyKind::ship) {
    const auto at = [&](float forward, float left, float up) {
      return pose.position + pose.facing * Vec3(forward, left, up);
    };
    volumes_[0] = {Part::head, at(0.06F, 0, 0.15F), at(0.06F, 0, 0.15F), 0.06F};
    volumes_[1] = {Part::body, at(-0.13F, 0, 0), at(0.13F, 0, 0), 0.12F};
    volumes_[2] = {Part::body, at(-0.04F, -0.16F, 0), at(-0.04F, 0.16F, 0), 0.085F};
  } else {
    const Vec3 head = eye(pose);
    volumes_[0] = {Part::head, head, head, kHeadRadiusWu};
    volumes_[1] = {Part::body, pose.position + kUp * kTorsoRadiusWu, head - kUp * (kHeadRadiusWu + kTorsoRadiusWu),
                   kTorsoRadiusWu};
  }
}

Vec3 gap_to_line(const Pose& pose, Vec3 origin, Vec3 direction) {
  Vec3 least(1e6F);
  for (const Volume& volume : Volumes(pose)) {
    const Vec3 offset = across(origin - volume.axis_nearest(origin, direction), direction);
    const Vec3 gap = unit(offset) * std::max(0.0F, glm::length(offset) - volume.radius_wu);
    if (glm::length(gap) < glm::length(least)) least = gap;
  }
  return least;
}

bool in_sight(const Solids& solids, Vec3 viewpoint, const Pose& pose, float margin_wu) {
  if (solids.clear_line(viewpoint, centre(pose))) return true;
  if (margin_wu > 0 && in_sight(solids, viewpoint, pose)) return true;
  const Vec3 direction = unit(centre(pose) - viewpoint);
  const Vec3 left = left_of(direction);
  const Vec3 up = glm::cross(direction, left);
  for (const Volume& volume : Volumes(pose)) {
    for (const Vec3 outward : {up, left, -left, -up}) {
      const Vec3 rim = outward * (volume.radius_wu + margin_wu);
      if (solids.clear_line(viewpoint, volume.b + rim) ||
          (volume.a != volume.b && solids.clear_line(viewpoint, volume.a + rim)))
        return true;
    }
  }
  return false;
}

}  // namespace blueline
