#pragma once

#include "shared/player/presence.hpp"

namespace blueline {

/// This frame's turn towards looking along `direction`. On foot it is the whole angle; a ship's allows for its inertia.
Vec2 turn_towards(const Presence& self, Vec3 direction);

/// The stick that moves the body along `wanted`, a direction in the world whose length is the share of full speed.
Vec3 stick_for(const Presence& self, Vec3 wanted);

/// The direction that hits `part` of the target if its velocity holds.
Vec3 led_aim(const Presence& self, const Pose& target, Part part);

}  // namespace blueline
