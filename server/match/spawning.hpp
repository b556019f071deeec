#pragma once

#include <span>

#include "shared/core/random.hpp"
#include "shared/sim/pose.hpp"

namespace blueline {

/// A spawn point that no living enemy can see, if there is one, and that is not near anybody.
Spawn choose_spawn(const Map& map, std::span<const Pose> others, Team team, Random& random);

/// The body that the rules give a player who asks for `wanted`.
BodyKind allowed_body(BodyKind wanted, const Rules& rules);

/// Whether a body has left the map for good.
bool out_of_bounds(const Map& map, const Body& body);

}  // namespace blueline
