#pragma once

#include <array>
#include <optional>

#include "shared/core/math.hpp"
#include "shared/rules/rules.hpp"

namespace blueline {

/// Something that a player does with a weapon, at an exact moment.
struct Deed {
  enum class Kind : std::uint8_t { fire, charge, release, reload, select, zoom };

  Kind kind = Kind::fire;
  std::uint8_t choice = 0;  ///< the weapon to select, or the zoom level
  Moment at = 0;
};

inline constexpr int kMaxZoomLevel = 2;
/// A full charge cannot be held for longer than this.
inline constexpr double kChargeKeepsS = 0.1;

/// A player's weapons. Only deeds change it, and it holds moments, not countdowns, so cadence owes nothing to
/// the tick or frame rate. A player performs each deed at once; the host performs it again to check it.
struct Arsenal {
  struct Slot {
    int spent = 0;
    Moment ready_at = 0;
    bool operator==(const Slot&) const = default;
  };

  WeaponId weapon = 0;
  int zoom = 0;
  std::array<Slot, kWeaponCount> slots{};
  Moment busy_until = 0;  ///< when the weapon is raised or reloaded
  bool reloading = false;
  std::optional<Moment> charging_since;
  int burst_fired = 0;  ///< bullets of an unfinished burst
  Moment burst_began = 0;
  std::uint32_t bullet_number = 0;  ///< of the next bullet; it picks the spread

  bool operator==(const Arsenal&) const = default;

  bool reloading_at(Moment at) const { return reloading && at < busy_until; }
  int rounds(const Rules& rules, Moment at) const;
  /// The first moment at which the trigger can fire or start a charge.
  Moment ready_at() const { return std::max(busy_until, slots[weapon].ready_at); }
  /// The first moment at which the next bullet can leave, if nothing else must happen first.
  std::optional<Moment> bullet_due(const Rules& rules) const;
};

/// Full magazines, with the first carried weapon in hand.
Arsenal fresh_arsenal(const Rules& rules, Moment at, std::uint32_t bullet_number);

enum class Breach : std::uint8_t { none, no_ammunition, too_soon, not_allowed };

/// Performs the deed, or leaves the arsenal as it was and says why not.
Breach perform(Arsenal& arsenal, const Deed& deed, const Rules& rules);

/// 1 if the weapon has no such zoom level.
float magnification(const WeaponRules& weapon, int zoom);

/// The widest error of the bullet at `place` in a burst, counted from 0.
float error_cap_deg(const Rules& rules, WeaponId weapon, int place, bool zoomed);
/// That of the arsenal's next bullet.
float error_cap_deg(const Rules& rules, const Arsenal& arsenal);

/// The next bullet's error: an angle uniform up to its cap, in a uniform direction. The host issues the seed.
Vec2 draw_error_deg(const Rules& rules, const Arsenal& arsenal, std::uint64_t seed);

}  // namespace blueline
