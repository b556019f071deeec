#pragma once

#include "server/hitreg/model.hpp"

// How far an honest shooter's world can be from the host's history. Each allowance is worked out from what happened, so
// that a perfect link leaves a modified client only the rounding.
namespace blueline {

/// No allowance below is ever more than this.
inline constexpr float kMaxToleranceWu = 0.06F;

/// For the muzzle of a shot fired `at` that moment of the shooter's own timeline.
float muzzle_tolerance_wu(Seat shooter, Moment at, const Court& court);

/// For the hit volumes of `target`, as the shooter drew them at that moment.
float target_tolerance_wu(Seat shooter, Seat target, Moment at, const Court& court);

/// For a bullet that lands in flight. It is swept against volumes that move but keep the shape that they had earlier in
/// that tick.
float shape_tolerance_wu(Seat target, Moment landed, const Court& court);

}  // namespace blueline
