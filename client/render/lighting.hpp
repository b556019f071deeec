#pragma once

#include "client/render/materials.hpp"
#include "shared/core/random.hpp"
#include "shared/map/map.hpp"

namespace blueline {

/// What falls on a surface that nothing shades.
Rgb unshaded_light(Vec3 normal);

/// Works out the light on one face: sun, sky, the map's lamps, and one bounce from what is near.
class FaceLighting {
 public:
  /// The map must outlive it.
  FaceLighting(const Map& map, const Face& face);

  /// Nothing where the point is buried in a brush.
  std::optional<Rgb> at(Vec3 on_face);

 private:
  Rgb ambient(Vec3 point);
  Rgb bounced(const Trace& trace);
  bool sunlit(Vec3 point, Vec3 normal) const;

  const Solids& solids_;
  Vec3 normal_;
  std::vector<Light> lamps_;
  std::map<const Face*, Material> neighbours_;
  Random random_{0};
};

}  // namespace blueline
