#include "shared/map/solids.hpp"

namespace blueline {
namespace {

/// Bodies stop this far from a surface. It is well above the rounding of positions, which so never buries one.
constexpr float kSkinWu = 1.0F / 512;

float height_above(const Plane& plane, Vec3 centre, const Shape& shape) {
  return glm::dot(plane.normal, centre) - plane.distance_wu - glm::dot(glm::abs(plane.normal), shape.half_extents_wu) -
         shape.radius_wu;
}

void sweep_brush(const Brush& brush, Vec3 from, Vec3 to, const Shape& shape, Trace& trace) {
  float enter = -1e30F;
  float leave = 1;
  const Plane* entered = nullptr;
  const Plane* nearest = brush.planes.data();
  float clearance = -1e30F;
  for (const Plane& plane : brush.planes) {
    const float start = height_above(plane, from, shape);
    const float end = height_above(plane, to, shape);
    if (start > 0 && (end >= kSkinWu / 2 || end >= start)) return;
    if (start > clearance) {
      clearance = start;
      nearest = &plane;
    }
    if (start > 0) {
      if (const float at = (start - kSkinWu) / (start - end); at > enter) {
        enter = at;
        entered = &plane;
      }
    } else if (end > 0) {
      leave = std::min(leave, start / (start - end));
    }
  }
  if (entered == nullptr) {
    if (glm::dot(nearest->normal, to - from) < 0)
      trace = {0, from + nearest->normal * kSkinWu, nearest->normal, &brush};
  } else if (enter < leave && enter < trace.fraction) {
    const float lift = std::max(0.0F, kSkinWu - height_above(*entered, from, shape));
    enter = std::max(enter, 0.0F);
    trace = {enter, glm::mix(from, to, enter) + entered->normal * lift, entered->normal, &brush};
  }
}

void ray_brush(const Brush& brush, Vec3 from, Vec3 to, Trace& trace) {
  float enter = 0;
  float leave = trace.fraction;
  Vec3 normal = kUp;
  for (const Plane& plane : std::span(brush.planes).first(brush.faces.size())) {
    const float start = glm::dot(plane.normal, from) - plane.distance_wu;
    const float end = glm::dot(plane.normal, to) - plane.distance_wu;
    if (start > 0 && end > 0) return;
    if (start <= 0 && end <= 0) continue;
    const float at = start / (start - end);
    if (start <= 0) {
      leave = std::min(leave, at);
    } else if (at > enter) {
      enter = at;
      normal = plane.normal;
    }
  }
  if (enter < leave) trace = {enter, glm::mix(from, to, enter), normal, &brush};
}

}  // namespace

bool touches(const Brush& brush, Vec3 centre, const Shape& shape) {
  return std::ranges::all_of(brush.planes, [&](const Plane& plane) { return height_above(plane, centre, shape) <= 0; });
}

Solids::Solids(std::vector<Brush> brushes) : brushes_(std::move(brushes)) {
  if (!brushes_.empty()) build(brushes_);
}

void Solids::build(std::span<Brush> range) {
  const std::size_t index = nodes_.size();
  Node node;
  Bounds centres;
  for (const Brush& brush : range) {
    node.bounds.add(brush.bounds.low);
    node.bounds.add(brush.bounds.high);
    centres.add(brush.bounds.centre());
  }
  nodes_.push_back(node);
  if (range.size() == 1) {
    nodes_[index].brush = static_cast<std::int32_t>(range.data() - brushes_.data());
  } else {
    const Vec3 size = centres.high - centres.low;
    const int longer = size.x >= size.y ? 0 : 1;
    const int axis = size.z > size[longer] ? 2 : longer;
    // A stable sort gives every platform the same tree, and so the same winner when two brushes tie.
    std::ranges::stable_sort(range, {}, [axis](const Brush& brush) { return brush.bounds.centre()[axis]; });
    build(range.first(range.size() / 2));
    build(range.subspan(range.size() / 2));
  }
  nodes_[index].after = static_cast<std::uint32_t>(nodes_.size());
}

template <class Visit>
void Solids::near_segment(Vec3 from, Vec3 to, Vec3 margin, const float& fraction, const Visit& visit) const {
  const auto inverse_of = [](float step) { return std::abs(step) > 1e-12F ? 1 / step : 1e12F; };
  const Vec3 inverse{inverse_of(to.x - from.x), inverse_of(to.y - from.y), inverse_of(to.z - from.z)};
  const Vec3 from_low = from + margin;
  const Vec3 from_high = from - margin;
  for (std::size_t i = 0; i < nodes_.size();) {
    const Node& node = nodes_[i];
    const Vec3 a = (node.bounds.low - from_low) * inverse;
    const Vec3 b = (node.bounds.high - from_high) * inverse;
    const Vec3 enter = glm::min(a, b);
    const Vec3 leave = glm::max(a, b);
    const bool crossed = std::max({enter.x, enter.y, enter.z, 0.0F}) <= std::min({leave.x, leave.y, leave.z, fraction});
    if (crossed && node.brush >= 0) visit(brushes_[node.brush]);
    i = crossed ? i + 1 : node.after;
  }
}

Trace Solids::sweep(Vec3 from, Vec3 to, const Shape& shape) const {
  Trace trace{.end = to};
  near_segment(from, to, shape.half_extents_wu + shape.radius_wu + 2 * kSkinWu, trace.fraction,
               [&](const Brush& brush) { sweep_brush(brush, from, to, shape, trace); });
  return trace;
}

Trace Solids::ray(Vec3 from, Vec3 to) const {
  Trace trace{.end = to};
  near_segment(from, to, Vec3(kSkinWu), trace.fraction, [&](const Brush& brush) {
    if (brush.substance != Substance::clip) ray_brush(brush, from, to, trace);
  });
  return trace;
}

bool Solids::fits(Vec3 centre, const Shape& shape) const {
  float reach = 1;  // below zero it ends the search
  near_segment(centre, centre, shape.half_extents_wu + shape.radius_wu + kSkinWu, reach, [&](const Brush& brush) {
    if (touches(brush, centre, shape)) reach = -1;
  });
  return reach > 0;
}

}  // namespace blueline
