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
  Bounds bounds() const { return bounds_; }

 private:
  static constexpr int kWidth = 4;
  /// A number for each child of a node, so that one instruction tests them all.
  using Lanes = float __attribute__((vector_size(kWidth * sizeof(float))));

  struct Node {
    std::array<Lanes, 3> low{};  ///< by axis
    std::array<Lanes, 3> high{};
    std::array<std::int32_t, kWidth> child{};  ///< a node, or the complement of a brush's index
    int children = 0;
  };

  /// Returns what the parent's `child` is to hold.
  std::int32_t build(std::span<Brush> range);
  template <class Visit>
  void near_segment(Vec3 from, Vec3 to, Vec3 margin, const float& fraction, const Visit& visit) const;

  std::vector<Brush> brushes_;
  std::vector<Node> nodes_;
  std::int32_t root_ = 0;
  Bounds bounds_;
};

}  // namespace blueline
