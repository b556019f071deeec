#pragma once

#include "client/hud/hud_view.hpp"

// Bungie's diagram of one bullet. The lead is blue; the bullet's path is black within instant reach and red beyond.
namespace blueline {

/// The target as one side had it.
struct Sighting {
  Pose pose;
  std::string_view label;
  Rgb colour{};
};

std::array<Sighting, 3> sightings(const Diagram& diagram);

/// These need a report that has a diagram.
void draw_diagram_in_world(const Screen& view, const BulletReport& report);
/// The whole path, and beside it the target's surroundings enlarged.
void draw_diagram_from_above(const Canvas& canvas, Vec2 at, Vec2 size, const BulletReport& report);

}  // namespace blueline
