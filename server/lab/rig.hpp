#pragma once

#include "server/stage/house_players.hpp"
#include "shared/core/result.hpp"

// What the lab's experiments set up in the same way.
namespace blueline {

/// A host on this map whose match has no limits. The rules are otherwise as given.
HostConfig endless_match(MapPtr map, Rules rules, std::uint64_t seed);

/// Where a player stands at `range_wu` from the origin, facing it.
inline Spawn downrange(float range_wu) { return {{range_wu, 0, 0.01F}, 180}; }
inline constexpr Spawn kFiringPoint{{0, 0, 0.01F}, 0};

/// Asks for the weapon, and for zoom if that steadies it. True once it is in hand and as wanted.
bool take_up(const Presence& self, WeaponId weapon, bool zoomed, Intent& intent);

/// The first living player that this one can shoot, as drawn.
std::optional<Pose> opponent(const Presence& self);

/// Fails, with the valid ranges, if the weapon cannot be tried at this one.
Result<> check_range(const Rules& rules, WeaponId weapon, float range_wu);

}  // namespace blueline
