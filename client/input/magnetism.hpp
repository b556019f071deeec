#pragma once

#include "shared/player/presence.hpp"

namespace blueline {

/// Halo's help for sticks. Near an enemy the stick turns more slowly, and the view is drawn along with their motion.
/// Gives the turn rate to use in place of `stick_deg_per_s`; `strength` is 0 to 1.
Vec2 magnetised(Vec2 stick_deg_per_s, const Presence& self, float strength);

}  // namespace blueline
