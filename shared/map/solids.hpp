#pragma once

#include <span>
#include <vector>

#include "shared/map/brush.hpp"

namespace blueline {

/// What is swept through the map: a box, a sphere, or a point if both are zero.
struct Shape {
  Vec3 half_extents_wu{};
  float radius_wu = 0;
};

/// Whether a body here overlaps the brush.
bool touches(const Brush& brush, Vec3 centre, const Shape& shape);

/// Where a sweep stopped.
struct Trace {
  float fraction = 1;
  Vec3 end{};
  Vec3 normal{};
  const Brush* brush = nullptr;  ///< what stopped it, if anything
};

/// The map's brushes in a bounding volume hierarchy.
class Solids {
 public:
  Solids() = default;
  explicit Solids(std::vector<Brush> brushes);

  /// Sweeps a body, which stops just short of any brush. One that starts inside can move out but no deeper.
  Trace sweep(Vec3 from, Vec3 to, const Shape& shape) const;
  /// The line of a bullet, of sight or of light, which passes through clip brushes.
  Trace ray(Vec3 from, Vec3 to) const;
  bool clear_line(Vec3 from, Vec3 to) const { return ray(from, to).brush == nullptr; }
  /// Whether a body here touches no brush.
  bool fits(Vec3 centre, const Shape& shape) const;

  std::span<const Brush> brushes() const { return brushes_; }
  Bounds bounds() const { return nodes_.empty() ? Bounds{} : nodes_[0].bounds; }

 private:
  /// Nodes are in depth-first order, so a walk needs no stack: enter the next one, or skip to `after`.
  struct Node {
    Bounds bounds;
    std::uint32_t after = 0;
    std::int32_t brush = -1;  ///< set in leaves
  };

  void build(std::span<Brush> range);
  template <class Visit>
  void near_segment(Vec3 from, Vec3 to, Vec3 margin, const float& fraction, const Visit& visit) const;

  std::vector<Brush> brushes_;
  std::vector<Node> nodes_;
};

}  // namespace blueline
