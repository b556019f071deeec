#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "shared/core/time.hpp"

namespace blueline {

/// Everything that makes one weapon differ from another; see tunables.inc.
struct WeaponRules {
#define MATCH(...)
#define RULE(...)
#define WEAPON(type, field, key, unit, low, high, initial, help) type field = initial;
#include "shared/rules/tunables.inc"

  bool operator==(const WeaponRules&) const = default;
};

struct WeaponKind {
  std::string_view key;
  std::string_view name;
  WeaponRules defaults;
};

/// The weapons, with the values of the default preset. Match files know them by their places, so a new one goes last.
inline constexpr std::array kWeapons{
    WeaponKind{"rifle",
               "Battle Rifle",
               {.speed_wu_per_s = 180,
                .instant_reach_wu = 6,
                .range_wu = 60,
                .damage = 6,
                .burst = 3,
                .cycle_s = 13.0F / 30,
                .first_error_deg = 0.15F,
                .last_error_deg = 0.38F,
                .magazine = 36,
                .reload_s = 1.93F,
                .first_zoom = 2,
                .autoaim_deg = 3}},
    WeaponKind{"sniper",
               "Sniper Rifle",
               {.speed_wu_per_s = 1200,
                .instant_reach_wu = 40,
                .damage = 80,
                .cycle_s = 0.7F,
                .first_error_deg = 0.5F,
                .last_error_deg = 0.5F,
                .zoomed_error = 0,
                .magazine = 4,
                .reload_s = 2.4F,
                .first_zoom = 4,
                .second_zoom = 9,
                .autoaim_deg = 1,
                .autoaim_none_wu = 14,
                .autoaim_needs_zoom = true}},
    WeaponKind{"laser",
               "Charge Laser",
               {.damage = 5000,
                .headshots = false,
                .cycle_s = 2.25F,
                .charge_s = 2.5F,
                .magazine = 5,
                .reload_s = 4,
                .first_zoom = 2.5F,
                .autoaim_deg = 1,
                .autoaim_full_wu = 15,
                .autoaim_none_wu = 25}},
    WeaponKind{"missile",
               "Homing Missile",
               {.carried = false,
                .homing = true,
                .speed_wu_per_s = 5,
                .range_wu = 40,
                .damage = 70,
                .headshots = false,
                .magazine = 2,
                .reload_s = 4}},
};

/// An index into kWeapons.
using WeaponId = std::uint8_t;
inline constexpr int kWeaponCount = kWeapons.size();

/// The weapon with this key, or kWeaponCount.
constexpr WeaponId weapon_called(std::string_view key) {
  WeaponId id = 0;
  while (id < kWeaponCount && kWeapons[id].key != key) ++id;
  return id;
}

/// The values of the rule `bodies`.
enum BodyRule { kBothBodies, kFootOnly, kShipsOnly };

/// One value for every tunable; see tunables.inc. RuleBook::defaults gives the default preset.
struct Rules {
#define MATCH(type, field, key, unit, low, high, initial, help) type field = initial;
#define RULE MATCH
#define WEAPON(...)
#include "shared/rules/tunables.inc"

  std::array<WeaponRules, kWeaponCount> weapons = [] {
    std::array<WeaponRules, kWeaponCount> all;
    for (int id = 0; id < kWeaponCount; ++id) all[id] = kWeapons[id].defaults;
    return all;
  }();

  /// Not a tunable, but it travels with them so that everyone stops on the same tick.
  bool paused = false;

  bool operator==(const Rules&) const = default;

  float tick_s() const { return 1.0F / static_cast<float>(tick_hz); }
  /// A duration in ticks, as exact as a moment on the wire.
  Moment ticks(double seconds) const { return round_moment(seconds * tick_hz); }
};

/// Rules are shared and never edited, so a bullet keeps those that it was fired under.
using RulesPtr = std::shared_ptr<const Rules>;

}  // namespace blueline
