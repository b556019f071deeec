#include "client/audio/soundscape.hpp"

#include "shared/core/overloaded.hpp"

namespace blueline {
namespace {

constexpr float kStrideWu = kPi / 6 * 1.5F;
constexpr float kLowShield = 0.25F;

Sound sound_of(WeaponId weapon) {
  return weapon < static_cast<int>(Sound::charge) ? static_cast<Sound>(weapon) : Sound::rifle;
}

}  // namespace

/// A sound is half as loud at `carries_wu`.
Placement Soundscape::from(Vec3 source, float carries_wu) const {
  const Vec3 local = glm::conjugate(listener_.orientation) * (source - listener_.position);
  const float distance_wu = glm::length(local);
  return {carries_wu / (carries_wu + distance_wu), local.y / std::max(distance_wu, 1.0F)};
}

void Soundscape::hear(const Cue& cue, const Presence& self) {
  std::visit(
      Overloaded{
          [&](const Fired& fired) {
            mixer_.play(sound_of(fired.flight.bullet().weapon_id), from(fired.flight.bullet().muzzle, 6));
          },
          [&](const HitConfirmed& confirmed) {
            mixer_.play(confirmed.wound.headshot ? Sound::headshot : Sound::hit);
            if (confirmed.wound.killed) mixer_.play(Sound::kill);
            if (confirmed.wound.shield_broke)
              mixer_.play(Sound::shield_break, from(centre(self.scene()[confirmed.hit.seat]), 20));
          },
          [&](const BulletSettled& bullet) {
            if (bullet.denied()) mixer_.play(Sound::denied);
          },
          [&](const Deed& deed) {
            if (deed.kind == Deed::Kind::reload) mixer_.play(Sound::reload);
            if (deed.kind == Deed::Kind::select || deed.kind == Deed::Kind::zoom) mixer_.play(Sound::click);
          },
          [&](const Hurt& hurt) {
            mixer_.play(hurt.wound.shield_broke ? Sound::shield_break : Sound::hurt, {1, from(hurt.from, 1).left});
          },
          [](const auto&) {},
      },
      cue);
}

void Soundscape::hear_bodies(const Presence& self) {
  const Scene scene = self.scene();
  Placement loudest_ship{0};
  for (int seat = 0; seat < scene.seats(); ++seat) {
    const Pose pose = seat == self.seat() ? self.pose() : scene[seat];
    if (!pose.alive) continue;
    Placement placement = from(pose.position, 1);
    if (pose.kind == BodyKind::ship) {
      placement.gain *= std::min(1.0F, glm::length(pose.velocity) / self.rules().ship_wu_per_s);
      if (seat != self.seat() && placement.gain > loudest_ship.gain) loudest_ship = placement;
    } else if (pose.velocity.z == 0 && pose.crouch < 0.5F) {
      strides_wu_[seat] += glm::length(pose.velocity) * self.frame_s();
      if (strides_wu_[seat] < kStrideWu) continue;
      strides_wu_[seat] = 0;
      if (placement.gain > 0.07F) mixer_.play(Sound::footstep, placement);
    }
  }
  mixer_.hold(Mixer::kNearestThrust, Sound::thrust, loudest_ship);
}

void Soundscape::hear_warnings(const Presence& self) {
  const Pose own = self.pose();
  const bool recharging = own.alive && own.shield > shield_ && own.shield < 1;
  if (recharging && !recharging_) mixer_.play(Sound::recharge);
  if (own.shield != shield_) recharging_ = recharging;
  shield_ = own.shield;

  until_warning_s_ -= self.frame_s();
  if (until_warning_s_ > 0 || !own.alive) return;
  const std::vector<MissileState> missiles = self.missiles();
  if (const auto locked = std::ranges::find(missiles, std::optional(self.seat()), &MissileState::target);
      locked != missiles.end()) {
    mixer_.play(Sound::lock, {1, from(locked->position, 1).left});
    until_warning_s_ = 0.08F + glm::distance(locked->position, own.position) / 30;
  } else if (own.shield < kLowShield && self.rules().shield_points > 0 && !recharging_) {
    mixer_.play(Sound::low_shield);
    until_warning_s_ = 0.5F;
  }
}

void Soundscape::advance(const Player& player, const Intent& intent, const Camera& listener, float volume) {
  const Presence& self = player.presence();
  listener_ = listener;
  mixer_.set_volume(volume);
  for (const Cue& cue : player.cues()) hear(cue, self);
  hear_bodies(self);
  hear_warnings(self);

  const Pose own = self.pose();
  const float thrust =
      own.alive && own.kind == BodyKind::ship ? std::min(1.0F, 0.15F + 0.5F * glm::length(intent.move)) : 0;
  thrust_ += (thrust - thrust_) * std::min(1.0F, 10 * self.frame_s());
  mixer_.hold(Mixer::kOwnThrust, Sound::thrust, {thrust_});
  mixer_.hold(Mixer::kCharge, Sound::charge, {own.alive && own.charging ? 1.0F : 0.0F});
}

}  // namespace blueline
