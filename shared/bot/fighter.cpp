#include "shared/bot/fighter.hpp"

#include "shared/bot/steering.hpp"

namespace blueline {
namespace {

constexpr double kLookEveryS = 0.2;
constexpr float kFieldOfViewDeg = 140;
constexpr float kHearingWu = 4;
constexpr float kSightWu = 45;
/// Beyond this a bot keeps to its route while it fights; within it, it dodges.
constexpr float kDuelWu = 14;

/// The carried weapon that suits the distance best, by its rules alone: bursts are for near targets, scopes for far
/// ones.
WeaponId weapon_for(const Rules& rules, float distance_wu, bool patient) {
  const auto unfitness = [&](const WeaponRules& w) {
    if (!w.carried || w.range_wu < distance_wu) return 1e6F;
    if (w.homing) return patient && distance_wu < rules.lock_wu ? 0.0F : 100.0F;
    const float ideal_wu = w.burst > 1 ? 8 : 8 * std::max(w.first_zoom, 2.0F);
    return std::abs(ideal_wu - distance_wu) + (w.charge_s > 0 && !patient ? 100.0F : 0.0F);
  };
  return static_cast<WeaponId>(std::ranges::min_element(rules.weapons, {}, unfitness) - rules.weapons.begin());
}

}  // namespace

void Fighter::look_around(const Presence& self) {
  const Scene scene = self.scene();
  const Bullet bullet = self.next_bullet();
  const Vec3 ahead = self.pose().facing * kForward;
  std::optional<Seat> chosen;
  float nearest_wu = kSightWu;
  for (int seat = 0; seat < scene.seats(); ++seat) {
    const Pose other = scene[seat];
    const Vec3 offset = centre(other) - bullet.muzzle;
    const float distance_wu = glm::length(offset) * (enemy_ == seat ? 0.5F : 1);
    if (!bullet.can_hit(seat, other) || distance_wu >= nearest_wu) continue;
    const bool noticed =
        now_s_ < alert_until_s_ || distance_wu < kHearingWu || angle_between_deg(ahead, offset) < kFieldOfViewDeg / 2;
    if (!noticed || !self.map().solids.clear_line(bullet.muzzle, eye(other))) continue;
    chosen = seat;
    nearest_wu = distance_wu;
  }
  if (std::exchange(enemy_, chosen) != chosen) enemy_since_s_ = now_s_;
}

void Fighter::choose_weapon(const Presence& self, float distance_wu, Intent& intent) {
  const Arsenal& arsenal = self.gunner().arsenal();
  if (now_s_ >= next_weapon_s_ && !arsenal.charging_since) {
    next_weapon_s_ = now_s_ + random_.uniform(2, 4);
    intent.select = weapon_for(self.rules(), distance_wu, random_.chance(0.3F));
  }
  const bool wants_zoom = distance_wu > kDuelWu && self.rules().weapons[arsenal.weapon].zoomed_error < 1;
  intent.next_zoom = wants_zoom != (arsenal.zoom > 0) && random_.chance(3 * self.frame_s());
}

void Fighter::aim_and_fire(const Presence& self, const Pose& enemy, Intent& intent) {
  const float skill = self.rules().bot_skill;
  const float frame_s = self.frame_s();
  // The hand drifts about the right aim, and forgets its error in a third of a second.
  const float kept = portable::exp(-3 * frame_s);
  wobble_ = wobble_ * kept + random_.normal_pair() * std::sqrt(1 - kept * kept);
  Bullet hand{.error_deg = wobble_ * glm::mix(3.2F, 0.15F, std::sqrt(skill))};
  const Vec3 wanted =
      hand.with_spread(led_aim(self, enemy, enemy.shield == 0 && skill > 0.3F ? Part::head : Part::body));

  const Pose own = self.pose();
  intent.turn_deg = turn_towards(self, wanted);
  if (own.kind == BodyKind::foot) {
    const float limit_deg = glm::mix(150.0F, 600.0F, skill) * frame_s;
    intent.turn_deg = glm::clamp(intent.turn_deg, -limit_deg, limit_deg);
  }
  const bool reacted = now_s_ - enemy_since_s_ > glm::mix(0.9F, 0.15F, skill);
  intent.fire = own.charging || (reacted && angle_between_deg(own.facing * kForward, wanted) < 3);
  gaze_ = wanted;
}

void Fighter::dodge(const Presence& self, const Pose& enemy, Intent& intent) {
  const Pose own = self.pose();
  if (now_s_ >= next_dodge_s_) {
    next_dodge_s_ = now_s_ + random_.uniform(0.35F, 1.3F);
    dodge_ = {dodge_.x > 0 ? -1 : 1, random_.uniform(-0.6F, 0.6F)};
    intent.jump = random_.chance(0.1F);
  }
  const Vec3 offset = enemy.position - own.position;
  const float closing = std::clamp((glm::length(offset) - kDuelWu / 2) / kDuelWu, -0.5F, 0.5F);
  const Vec3 wanted = left_of(offset) * dodge_.x + kUp * dodge_.y + unit(offset) * closing;
  const Vec3 next_step = own.position + flat(wanted) * 0.6F + kUp * 0.3F;
  const bool ledge = own.kind == BodyKind::foot && self.map().solids.clear_line(next_step, next_step - kUp * 2.5F);
  intent.move = ledge ? Vec3(0) : stick_for(self, wanted);
  wanderer_.forget();
}

void Fighter::travel(const Presence& self, bool looks_ahead, Intent& intent) {
  const Wanderer::Heading heading = wanderer_.advance(self);
  intent.move = stick_for(self, heading.direction);
  intent.jump = heading.jump;
  if (!looks_ahead) return;
  const Vec3 level_heading = unit(heading.direction * Vec3(1, 1, 0.4F), gaze_);
  gaze_ =
      bend_towards(gaze_, level_heading, std::min(1.0F, 5 * self.frame_s()) * angle_between_deg(gaze_, level_heading));
  intent.turn_deg = turn_towards(self, gaze_);
  intent.reload = random_.chance(self.frame_s() / 2);
}

Intent Fighter::think(const Presence& self, std::span<const Cue> cues) {
  now_s_ += self.frame_s();
  Intent intent{.auto_level = true};
  const Pose own = self.pose();
  if (!own.alive) {
    enemy_.reset();
    return intent;
  }
  if (std::ranges::any_of(cues, [](const Cue& cue) { return std::holds_alternative<Hurt>(cue); }))
    alert_until_s_ = now_s_ + 2;
  if (now_s_ >= next_look_s_) {
    next_look_s_ = now_s_ + kLookEveryS * random_.uniform(0.5F, 1.5F);
    look_around(self);
  }

  const Pose enemy = enemy_ ? self.scene()[*enemy_] : Pose{};
  const float distance_wu = glm::distance(own.position, enemy.position);
  if (enemy.alive) {
    choose_weapon(self, distance_wu, intent);
    aim_and_fire(self, enemy, intent);
  }
  if (enemy.alive && distance_wu < kDuelWu) {
    dodge(self, enemy, intent);
  } else {
    travel(self, !enemy.alive, intent);
  }
  return intent;
}

}  // namespace blueline
