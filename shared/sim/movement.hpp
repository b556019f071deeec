#pragma once

#include "shared/sim/body.hpp"

// The parts of move_body. Each integrates exactly, so that motion is the same at any tick rate.
namespace blueline {

/// The cosine of the steepest slope that can be stood on.
inline constexpr float kWalkableNormalZ = 0.7F;

struct Slide {
  Vec3 centre{};
  Vec3 velocity{};
  bool hit_wall = false;
  bool hit_floor = false;
};

/// Moves a shape by `travel`, along whatever it meets. Surfaces take only the velocity that goes into them.
/// A `walking` body climbs floors without losing pace, and treats steep slopes as upright walls.
Slide slide(const Solids& solids, const Shape& shape, Vec3 centre, Vec3 travel, Vec3 velocity, bool walking);

void move_on_foot(Body& body, const Command& command, Vec2 turn_deg, const Rules& rules, const Solids& solids);
void move_ship(Body& body, const Command& command, Vec2 turn_deg, const Rules& rules, const Solids& solids);

}  // namespace blueline
