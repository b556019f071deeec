#pragma once

#include <variant>

#include "shared/protocol/host_messages.hpp"
#include "shared/protocol/world_codec.hpp"

namespace blueline {

/// A bullet left a muzzle, ours or another player's. Its flight is in view time and has not been advanced.
struct Fired {
  Flight flight;
  int place_in_burst = 0;
};

/// Another player's bullet, leaving the place where history has them.
inline Fired refire(const Tracer& tracer, Tick tick, const History& history, RulesPtr rules, const Solids& solids) {
  const auto at = static_cast<Moment>(tick);
  const Pose shooter = history.at(at)[tracer.shooter];
  return {Flight({tracer.shooter, shooter.team, tracer.weapon, std::move(rules), eye(shooter)}, tracer.direction, at,
                 solids)};
}

/// One of our bullets hit a player on our screen.
struct HitSeen {
  Hit hit;
};

/// The host granted one of our bullets.
struct HitConfirmed {
  Hit hit;
  Wound wound;
};

/// Both our screen and the host have finished with one of our bullets.
struct BulletSettled {
  WeaponId weapon = 0;
  int place_in_burst = 0;
  Moment fired = 0;
  std::optional<Hit> seen;
  Ruling ruling;

  bool denied() const { return seen && !ruling.verdict.hit && !ruling.verdict.futile(); }
};

/// Something that happened in this frame, to be shown or sounded. A Deed is one of our own.
using Cue = std::variant<Fired, HitSeen, HitConfirmed, BulletSettled, Deed, Hurt, Kill, Notice, Said, BulletReport>;

}  // namespace blueline
