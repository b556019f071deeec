#pragma once

#include <optional>

#include "shared/sim/arsenal.hpp"
#include "shared/sim/flight.hpp"

namespace blueline {

/// The blue line: from the target's centre, as drawn, to the nearest point of the aim.
struct Lead {
  Seat target = 0;
  Vec3 offset_wu{};
};

/// A player is a shot's target within this of the aim, or within their own radius.
inline constexpr float kTargetConeDeg = 5;

/// Where the player will be when the bullet gets there, if their velocity holds.
Pose at_arrival(const Bullet& bullet, Pose pose);

/// Whether the player will be near enough to the aim to be its target, with `slack_wu` to spare.
bool near_aim(const Bullet& bullet, Vec3 aim, const Pose& pose, float slack_wu);

/// The lead on the visible enemy who, at the bullet's arrival, will be nearest the aim.
std::optional<Lead> find_lead(const Bullet& bullet, Vec3 aim, const Scene& scene, const Solids& solids);

/// The most that autoaim may bend the arsenal's next bullet.
float autoaim_cone_deg(const Rules& rules, const Arsenal& arsenal);

struct Autoaim {
  Vec3 aim{};
  bool red_reticle = false;  ///< it has full strength, and the whole error cone lands on a target
};

/// Bends the aim by the least angle that puts the whole error cone inside a head or a body at arrival
/// (or on its centre, if the cone cannot fit). The cone of autoaim narrows to nothing with range.
Autoaim autoaim(const Bullet& bullet, const Arsenal& arsenal, Vec3 aim, const Scene& scene, const Solids& solids);

}  // namespace blueline
