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

  /// Whether it was denied and that cost the shooter something.
  bool denied() const { return seen && !ruling.verdict.hit && !ruling.futile(); }
  bool lost_trade() const { return !ruling.moot && is_lost_trade(seen.has_value(), ruling.verdict); }
};

/// Something that happened in this frame, to be shown or sounded. A Deed is one of our own.
using Cue = std::variant<Fired, HitSeen, HitConfirmed, BulletSettled, Deed, Hurt, Kill, Notice, Said, BulletReport>;

/// Whether a blind trial may show it. A kind that is not listed here is withheld.
inline bool is_safe_when_blind(const Cue& cue) {
  return std::holds_alternative<Fired>(cue) || std::holds_alternative<HitConfirmed>(cue) ||
         std::holds_alternative<Deed>(cue) || std::holds_alternative<Hurt>(cue) || std::holds_alternative<Kill>(cue) ||
         std::holds_alternative<Notice>(cue) || std::holds_alternative<Said>(cue);
}

}  // namespace blueline
