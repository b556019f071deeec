#include "server/lab/scenario.hpp"

#include "server/lab/rig.hpp"
#include "shared/bot/steering.hpp"

namespace blueline {
namespace {

constexpr float kSweepWidthWu = 2;

}  // namespace

Vec3 aim_with_error(const Presence& self, const Pose& target, Part part, Vec2 error_wu) {
  const Vec3 aim = led_aim(self, target, part);
  const Vec3 left = left_of(aim);
  return unit(aim * glm::distance(eye(self.pose()), centre(target)) + left * error_wu.x +
              glm::cross(aim, left) * error_wu.y);
}

bool Marksman::clear_of_turns(const Presence& self, const Pose& target) const {
  const WeaponRules& weapon = self.rules().weapons[scenario_.weapon];
  const float lag_s = static_cast<float>(self.prediction().now() - self.clock().view_moment()) * self.rules().tick_s();
  const float at_stake_s = lag_s + weapon.burst_gap_s * static_cast<float>(weapon.burst) +
                           flight_s(weapon, target.position.x) + self.frame_s();
  const bool at_full_speed = std::abs(target.velocity.y) > 0.99F * self.rules().strafe_wu_per_s;
  return at_full_speed && std::max(std::abs(target.position.y),
                                   std::abs(target.position.y + target.velocity.y * at_stake_s)) < Drill::kCrossWu;
}

bool Marksman::pull_is_due(const Presence& self) {
  until_pull_s_ -= self.frame_s();
  if (until_pull_s_ > 0) return false;
  until_pull_s_ = self.rules().weapons[scenario_.weapon].cycle_s * random_.uniform(1, 1.5F);
  return true;
}

bool Marksman::sweep(float frame_s) {
  if (sweep_wu_per_s_ == 0 || sweep_wu_ * glm::sign(sweep_wu_per_s_) > kSweepWidthWu) {
    sweep_wu_per_s_ = random_.uniform(9, 15) * (sweep_wu_ > 0 ? -1.0F : 1.0F);
  }
  sweep_wu_ += sweep_wu_per_s_ * frame_s;
  return std::abs(sweep_wu_) <= std::abs(sweep_wu_per_s_) * frame_s / 2;
}

Intent Marksman::think(const Presence& self) {
  Intent intent;
  const std::optional<Pose> target = opponent(self);
  if (!target || !take_up(self, scenario_.weapon, false, intent)) return intent;
  const Arsenal& arsenal = self.gunner().arsenal();
  if (std::exchange(error_drawn_for_, arsenal.bullet_number) != arsenal.bullet_number)
    error_wu_ = random_.normal_pair() * kHandErrorWu;

  if (scenario_.manner == Scenario::Manner::swipe) {
    intent.fire = sweep(self.frame_s()) && arsenal.ready_at() < self.prediction().now();
  } else {
    intent.fire = pull_is_due(self) && (scenario_.drill != Drill::Kind::cross || clear_of_turns(self, *target));
  }
  const Vec3 aim = aim_with_error(self, *target, Part::body, error_wu_ + Vec2(sweep_wu_, 0));
  const Vec3 muzzle = eye(self.pose());
  intent.fire =
      intent.fire && self.map().solids.clear_line(muzzle, muzzle + aim * glm::distance(muzzle, centre(*target)));
  intent.turn_deg = turn_towards(self, aim);
  return intent;
}

}  // namespace blueline
