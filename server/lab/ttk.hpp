#pragma once

#include <optional>

#include "shared/sim/avatar.hpp"

namespace blueline {

/// Medians, from the first shot to the kill.
struct TimeToKill {
  int rounds = 0;
  double seconds = 0;
};

/// A real player with perfect aim holds the trigger on a still target, on a clean link, `kills` times.
/// Nothing if more than half of the attempts last a minute without a kill.
std::optional<TimeToKill> measure_ttk(const Rules& rules, WeaponId weapon, bool zoomed, float range_wu, Part aim,
                                      int kills, std::uint64_t seed);

}  // namespace blueline
