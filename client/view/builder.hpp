#pragma once

#include "client/view/palette.hpp"

namespace blueline {

/// Adds pieces in the coordinates of something that has a place and an orientation.
struct Builder {
  std::vector<Piece>& pieces;
  Vec3 origin{};
  Quat orientation = kUnturned;

  Vec3 at(Vec3 local) const { return origin + orientation * local; }

  void add(Primitive primitive, Vec3 centre, Vec3 half_size, Rgb colour, float glow = 0) const {
    pieces.push_back({primitive, at(centre), orientation, half_size, Rgba(colour, 1), glow});
  }

  /// A piece that points from `a` to `b`, with this half width and half height.
  void limb(Primitive primitive, Vec3 a, Vec3 b, Vec2 half_size, Rgb colour, float glow = 0) const {
    pieces.push_back({primitive, at((a + b) / 2.0F), orientation * Quat(kForward, unit(b - a)),
                      Vec3(glm::distance(a, b) / 2, half_size), Rgba(colour, 1), glow});
  }
};

}  // namespace blueline
