#pragma once

#include "shared/sim/body.hpp"

namespace blueline {

/// A player's place in the match.
using Seat = std::uint8_t;
inline constexpr int kMaxPlayers = 128;

/// Counts a seat's spawns, wrapping. Nothing is interpolated, claimed or damaged across two lives.
using Life = std::uint8_t;

enum class Part : std::uint8_t { body, head };

struct Vitals {
  float shield = 0;
  float health = 0;
  float unhurt_s = 0;

  bool operator==(const Vitals&) const = default;
};

/// The state that a player predicts for themselves.
struct Avatar {
  Life life = 0;
  Body body;
  Vitals vitals;
  Life teleports = 0;

  /// The life that others see. To history a teleport starts a new one.
  Life public_life() const { return static_cast<Life>(life + teleports); }
  bool alive() const { return vitals.health > 0; }
  bool operator==(const Avatar&) const = default;
};

Vitals full_vitals(const Rules& rules);

/// One tick of movement, the map's zones and recharge. The dead stay as they are, and so does everyone in a pause.
void step_avatar(Avatar& avatar, const Command& command, const Rules& rules, const Map& map);

/// What one bullet did.
struct Wound {
  bool shield_broke = false;
  bool headshot = false;
  bool killed = false;
};

Wound take_bullet(Vitals& vitals, Part part, const WeaponRules& weapon, const Rules& rules);

}  // namespace blueline
