#include "shared/sim/flight.hpp"

namespace blueline {

namespace {

/// Slower bullets fly at this speed, so that each one ends in reasonable time.
constexpr float kSlowestWuPerS = 5;

}  // namespace

float instant_reach_wu(const WeaponRules& weapon) {
  if (weapon.speed_wu_per_s == 0) return weapon.range_wu;
  return weapon.homing ? 0 : std::min(weapon.instant_reach_wu, weapon.range_wu);
}

float flight_s(const WeaponRules& weapon, float distance_wu) {
  const float beyond_wu = std::min(distance_wu, weapon.range_wu) - instant_reach_wu(weapon);
  return beyond_wu > 0 ? beyond_wu / std::max(weapon.speed_wu_per_s, kSlowestWuPerS) : 0;
}

Vec3 Bullet::with_spread(Vec3 aim) const {
  const float angle_deg = glm::length(error_deg);
  if (angle_deg == 0) return aim;
  const Vec3 left = left_of(aim);
  const Vec3 sideways = (left * error_deg.x + glm::cross(aim, left) * error_deg.y) / angle_deg;
  const auto [sin, cos] = portable::sin_cos(glm::radians(angle_deg));
  return aim * cos + sideways * sin;
}

Flight::Flight(Bullet bullet, Vec3 aim, Moment start, const Solids& solids, Reach reach)
    : bullet_(std::move(bullet)),
      direction_(bullet_.with_spread(aim)),
      start_(start),
      reached_(start),
      wall_(solids.ray(bullet_.muzzle, point_at(bullet_.weapon().range_wu))),
      length_wu_(wall_.fraction * bullet_.weapon().range_wu),
      instant_leg_due_(reach == Reach::counts) {
  if (!instant_leg_due_) flown_wu_ = std::min(instant_reach_wu(bullet_.weapon()), length_wu_);
}

bool Flight::advance(const HistoryView& history, Moment until) {
  const float reach_wu = std::min(instant_reach_wu(bullet_.weapon()), length_wu_);
  if (std::exchange(instant_leg_due_, false)) {
    const Scene scene = history.at(start_);
    fly_leg(scene, scene, reach_wu);
  }
  const Moment end = start_ + bullet_.ticks_to(length_wu_);
  until = std::min(until, end);
  // Each leg stays within one tick, where players move in a straight line.
  while (!hit_ && reached_ < until) {
    const Moment next = std::min(until, std::floor(reached_) + 1);
    const auto share = static_cast<float>((next - start_) / (end - start_));
    fly_leg(history.at(reached_), history.at(next), glm::mix(reach_wu, length_wu_, share));
    reached_ = next;
  }
  return landed_ = hit_ || reached_ >= end;
}

void Flight::fly_leg(const Scene& from, const Scene& to, float to_wu) {
  const Vec3 begin = point_at(flown_wu_);
  const Vec3 end = point_at(to_wu);
  float nearest = 1;
  for (int seat = 0; seat < from.seats(); ++seat) {
    const Pose& rough = from.roughly(seat);
    if (!bullet_.can_hit(seat, rough)) continue;
    const float clearance_wu = glm::distance(rough.position, nearest_on_segment(begin, end, rough.position));
    if (clearance_wu > kStandingHeightWu + from.drift_wu(seat)) continue;

    const Pose pose = from[seat];
    const Pose later = to[seat];
    // In the target's own frame of reference it stands still and the bullet's path leans.
    const Vec3 path = end - begin - (later.life == pose.life && later.alive ? later.position - pose.position : Vec3(0));
    const float path_wu = glm::length(path);
    if (path_wu == 0) continue;
    for (const Volume& volume : Volumes(pose)) {
      const std::optional<float> entry_wu = volume.entry_wu(begin, path / path_wu);
      if (!entry_wu || *entry_wu / path_wu >= nearest) continue;
      nearest = *entry_wu / path_wu;
      hit_ = Hit{static_cast<Seat>(seat), pose.life, volume.part, glm::mix(begin, end, nearest)};
    }
  }
  flown_wu_ = glm::mix(flown_wu_, to_wu, nearest);
}

}  // namespace blueline
