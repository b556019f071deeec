#pragma once

#include "shared/map/map.hpp"

namespace blueline {

/// Lifts spawn points and teleporters' destinations out of the floor, drops the spawn points that are buried,
/// and improvises some if none is left.
void settle_spawns(Map& map);

}  // namespace blueline
