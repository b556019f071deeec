#pragma once

#include <vector>

#include "shared/rules/rules.hpp"

namespace blueline {

/// How one bullet of the burst fared.
struct BulletSpread {
  float max_offset_wu = 0;
  double head_share = 0;
};

/// Fires the weapon with perfect aim at the centre of a still head, without autoaim. Gives each bullet of the burst.
std::vector<BulletSpread> measure_spread(const Rules& rules, WeaponId weapon, bool zoomed, float range_wu, int bursts,
                                         std::uint64_t seed);

}  // namespace blueline
