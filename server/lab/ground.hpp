#pragma once

#include <span>

#include "shared/map/map.hpp"

namespace blueline {

/// The .map text of a box, given in world units.
std::string box_brush(const Bounds& box, std::string_view material = "floor");

/// A wide floor at height 0, with a spawn point at the origin and these walls on it.
MapPtr proving_ground(std::span<const Bounds> walls = {});

}  // namespace blueline
