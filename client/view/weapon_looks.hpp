#pragma once

#include "client/view/builder.hpp"
#include "shared/rules/rules.hpp"

namespace blueline {

/// How a weapon and its shots look.
struct WeaponLook {
  Rgb tracer{};
  float tracer_radius_wu = 0;
  float trail_s = 0;  ///< how long the whole path lingers
  float kick = 0;
  float length = 0;  ///< from the grip to the muzzle
  void (*build)(const Builder&) = nullptr;
};

/// A weapon without a look of its own borrows the first one's.
const WeaponLook& look_of(WeaponId weapon);

}  // namespace blueline
