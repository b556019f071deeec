#include "shared/sim/aiming.hpp"

namespace blueline {
namespace {

/// Keeps a bent bullet inside its target although aim and muzzle are rounded for the wire.
constexpr float kInsideMarginWu = 0.003F;

/// The direction nearest `aim` whose whole error cone meets the volume.
Vec3 nearest_sure_aim(const Volume& volume, Vec3 muzzle, Vec3 aim, float error_deg) {
  const Vec3 to_axis = volume.axis_nearest(muzzle, aim) - muzzle;
  const float half_width_deg =
      glm::degrees(portable::asin(std::min(1.0F, (volume.radius_wu - kInsideMarginWu) / glm::length(to_axis))));
  return bend_towards(unit(to_axis), aim, std::max(0.0F, half_width_deg - error_deg));
}

/// Whether no wall cuts the error cone before it reaches the volume. The four rays enclose the cone.
bool cone_is_clear(const Solids& solids, const Volume& volume, Vec3 muzzle, Vec3 aim, float error_deg) {
  const float distance_wu = glm::dot(volume.axis_nearest(muzzle, aim) - muzzle, aim);
  const Vec3 end = muzzle + aim * distance_wu;
  const Vec3 left = left_of(aim) * (portable::tan(glm::radians(error_deg)) * distance_wu);
  const Vec3 up = glm::cross(aim, left);
  return std::ranges::all_of(std::array{Vec3(0), left + up, left - up, up - left, -up - left},
                             [&](Vec3 corner) { return solids.clear_line(muzzle, end + corner); });
}

float autoaim_strength(const WeaponRules& weapon, float distance_wu) {
  if (distance_wu > weapon.range_wu) return 0;
  if (distance_wu <= weapon.autoaim_full_wu) return 1;
  if (distance_wu >= weapon.autoaim_none_wu) return 0;
  return (weapon.autoaim_none_wu - distance_wu) / (weapon.autoaim_none_wu - weapon.autoaim_full_wu);
}

}  // namespace

Pose at_arrival(const Bullet& bullet, Pose pose) {
  const Vec3 now = centre(pose) - bullet.muzzle;
  const float first_guess_s = flight_s(bullet.weapon(), glm::length(now));
  pose.position += pose.velocity * flight_s(bullet.weapon(), glm::length(now + pose.velocity * first_guess_s));
  return pose;
}

bool near_aim(const Bullet& bullet, Vec3 aim, const Pose& pose, float slack_wu) {
  const Pose arrived = at_arrival(bullet, pose);
  const Vec3 offset = centre(arrived) - bullet.muzzle;
  const float along_wu = glm::dot(offset, aim);
  if (along_wu < -slack_wu || along_wu > bullet.weapon().range_wu + kBoundingRadiusWu + slack_wu) return false;
  const float allowed_wu = std::max(along_wu * portable::tan(glm::radians(kTargetConeDeg)), body_radius_wu(pose.kind));
  return glm::length(across(offset, aim)) <= allowed_wu + slack_wu;
}

std::optional<Lead> find_lead(const Bullet& bullet, Vec3 aim, const Scene& scene, const Solids& solids) {
  std::optional<Lead> lead;
  // Of two who are both on the aim, the bullet meets the one in front.
  std::pair nearest{1e6F, 0.0F};
  for (int seat = 0; seat < scene.seats(); ++seat) {
    const Pose pose = scene[seat];
    if (!bullet.can_hit(seat, pose) || !near_aim(bullet, aim, pose, 0)) continue;
    const std::pair gap_and_range{glm::length(gap_to_line(at_arrival(bullet, pose), bullet.muzzle, aim)),
                                  glm::distance(centre(pose), bullet.muzzle)};
    if (gap_and_range >= nearest || !in_sight(solids, bullet.muzzle, pose)) continue;
    nearest = gap_and_range;
    lead = Lead{static_cast<Seat>(seat), across(bullet.muzzle - centre(pose), aim)};
  }
  return lead;
}

float autoaim_cone_deg(const Rules& rules, const Arsenal& arsenal) {
  const WeaponRules& weapon = rules.weapons[arsenal.weapon];
  return rules.autoaim && (arsenal.zoom > 0 || !weapon.autoaim_needs_zoom) ? weapon.autoaim_deg : 0;
}

Autoaim autoaim(const Bullet& bullet, const Arsenal& arsenal, Vec3 aim, const Scene& scene, const Solids& solids) {
  Autoaim result{aim};
  const float cone_deg = autoaim_cone_deg(*bullet.rules, arsenal);
  const float error_deg = error_cap_deg(*bullet.rules, arsenal);
  float least_deg = cone_deg;
  for (int seat = 0; seat < scene.seats() && cone_deg > 0; ++seat) {
    const Pose pose = scene[seat];
    if (!bullet.can_hit(seat, pose) || !near_aim(bullet, aim, pose, kBoundingRadiusWu)) continue;
    const float strength = autoaim_strength(bullet.weapon(), glm::length(centre(pose) - bullet.muzzle));
    for (const Volume& volume : Volumes(at_arrival(bullet, pose))) {
      const Vec3 sure = nearest_sure_aim(volume, bullet.muzzle, aim, error_deg);
      const float bend_deg = angle_between_deg(aim, sure);
      if (bend_deg >= std::min(least_deg, cone_deg * strength) ||
          !cone_is_clear(solids, volume, bullet.muzzle, sure, error_deg))
        continue;
      least_deg = bend_deg;
      result = {sure, strength == 1};
    }
  }
  return result;
}

}  // namespace blueline
