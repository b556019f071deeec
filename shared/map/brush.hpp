#pragma once

#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "shared/map/map_text.hpp"

namespace blueline {

struct Plane {
  Vec3 normal{};
  float distance_wu = 0;
};

/// A convex polygon, anticlockwise from outside.
struct Face {
  Vec3 normal{};
  std::vector<Vec3> corners;
  std::string material;

  Vec3 middle() const {
    return std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<float>(corners.size());
  }
};

enum class Substance {
  solid,    ///< stops everything
  sky,      ///< stops bodies and bullets, lets light in and is not drawn
  clip,     ///< stops bodies only and is not drawn
  scenery,  ///< is drawn and stops nothing
};

/// A convex volume.
struct Brush {
  Substance substance = Substance::solid;
  Bounds bounds;
  std::vector<Face> faces;
  /// One for each face, then bevels: planes that only touch an edge, so that a swept box does not catch on thin air.
  std::vector<Plane> planes;
};

/// Nothing if the faces enclose no volume within the limits of a map.
std::optional<Brush> make_brush(const BrushText& text, Substance substance);

}  // namespace blueline
