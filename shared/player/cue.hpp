#pragma once

#include <variant>

#include "shared/protocol/world_state.hpp"

namespace blueline {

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
