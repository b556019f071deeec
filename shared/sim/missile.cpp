#include "shared/sim/missile.hpp"

namespace blueline {
namespace {

Moment step_ticks(const Rules& rules) { return rules.tick_hz / static_cast<double>(rules.steer_hz); }

}  // namespace

Missile::Missile(const Bullet& bullet, Vec3 aim, Moment launched, const Solids& solids)
    : leg_(bullet, aim, launched, solids),
      next_step_(launched + step_ticks(*bullet.rules)),
      may_lock_at_(launched + bullet.rules->ticks(bullet.rules->lock_delay_s)) {}

Vec3 Missile::steer(const Scene& scene, const Solids& solids) {
  const Rules& rules = *bullet().rules;
  const auto offset_to = [&](int seat) { return centre(scene[seat]) - position(); };
  const auto trackable = [&](int seat, float cone_deg) {
    return bullet().can_hit(seat, scene[seat]) && angle_between_deg(leg_.direction(), offset_to(seat)) <= cone_deg &&
           solids.clear_line(position(), centre(scene[seat]));
  };

  if (target_ && !trackable(*target_, rules.hold_deg)) {
    target_.reset();
    may_lock_at_ = next_step_ + rules.ticks(rules.lock_delay_s);
  } else if (!target_ && next_step_ >= may_lock_at_) {
    float cone_deg = rules.lock_deg;
    for (int seat = 0; seat < scene.seats(); ++seat) {
      if (glm::length(offset_to(seat)) > rules.lock_wu || !trackable(seat, cone_deg)) continue;
      target_ = seat;
      cone_deg = angle_between_deg(leg_.direction(), offset_to(seat));
    }
  }
  return target_ ? unit(leg_.direction() + unit(offset_to(*target_)), leg_.direction()) : leg_.direction();
}

void Missile::begin_leg(Vec3 heading, Moment start, const Solids& solids) {
  earlier_legs_wu_ += leg_.flown_wu();
  leg_ =
      Flight({bullet().shooter, bullet().team, bullet().weapon_id, bullet().rules, position()}, heading, start, solids);
}

void Missile::wait(Tick now, const Solids& solids) {
  begin_leg(leg_.direction(), static_cast<Moment>(now), solids);
  next_step_ += 1;
  may_lock_at_ += 1;
}

bool Missile::advance(const History& history, const Solids& solids) {
  const auto now = static_cast<Moment>(history.newest());
  while (!leg_.advance(history, std::min(now, next_step_)) &&
         earlier_legs_wu_ + leg_.flown_wu() < bullet().weapon().range_wu) {
    if (next_step_ > now) return false;
    begin_leg(steer(history.at(next_step_), solids), next_step_, solids);
    next_step_ += step_ticks(*bullet().rules);
  }
  return true;
}

}  // namespace blueline
