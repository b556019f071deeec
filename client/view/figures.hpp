#pragma once

#include "client/view/weapon_looks.hpp"

// Players, built from primitives. A figure fills its hit volumes and keeps close to them, apart from its gun and fins.
namespace blueline {

/// `stride_wu` is the distance walked, which swings the legs. `fallen` runs from 0 to 1 after death.
void add_figure(std::vector<Piece>& pieces, const Pose& pose, float stride_wu, float fallen);

/// The viewer's own gloves and forearms, on a weapon whose grip is at the builder's origin.
void add_hands(const Builder& weapon, Team team);

/// Where another player's gun is drawn to end.
Vec3 drawn_muzzle(const Pose& pose);

/// The pose's hit volumes, each widened by `margin_wu`.
void add_volumes(std::vector<Piece>& pieces, const Pose& pose, Rgba colour, float margin_wu, float glow);

}  // namespace blueline
