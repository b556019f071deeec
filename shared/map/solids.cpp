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

Bounds bounds_of(std::span<const Brush> brushes) {
  Bounds bounds;
  for (const Brush& brush : brushes) {
    bounds.add(brush.bounds.low);
    bounds.add(brush.bounds.high);
  }
  return bounds;
}

/// Halves the brushes along the axis on which their centres are most spread.
std::array<std::span<Brush>, 2> halves(std::span<Brush> range) {
  Bounds centres;
  for (const Brush& brush : range) centres.add(brush.bounds.centre());
  const Vec3 size = centres.high - centres.low;
  const int longer = size.x >= size.y ? 0 : 1;
  const int axis = size.z > size[longer] ? 2 : longer;
  // A stable sort gives every platform the same tree, and so the same winner when two brushes tie.
  std::ranges::stable_sort(range, {}, [axis](const Brush& brush) { return brush.bounds.centre()[axis]; });
  return {range.first(range.size() / 2), range.subspan(range.size() / 2)};
}

}  // namespace

bool touches(const Brush& brush, Vec3 centre, const Shape& shape) {
  return std::ranges::all_of(brush.planes, [&](const Plane& plane) { return height_above(plane, centre, shape) <= 0; });
}

Solids::Solids(std::vector<Brush> brushes) : brushes_(std::move(brushes)), bounds_(bounds_of(brushes_)) {
  if (!brushes_.empty()) root_ = build(brushes_);
}

std::int32_t Solids::build(std::span<Brush> range) {
  if (range.size() == 1) return ~static_cast<std::int32_t>(range.data() - brushes_.data());
  Node node;
  for (const std::span<Brush> half : halves(range)) {
    for (const std::span<Brush> quarter : halves(half)) {
      if (quarter.empty()) continue;
      const Bounds bounds = bounds_of(quarter);
      for (int axis = 0; axis < 3; ++axis) {
        node.low[axis][node.children] = bounds.low[axis];
        node.high[axis][node.children] = bounds.high[axis];
      }
      node.child[node.children++] = build(quarter);
    }
  }
  nodes_.push_back(node);
  return static_cast<std::int32_t>(nodes_.size() - 1);
}

template <class Visit>
void Solids::near_segment(Vec3 from, Vec3 to, Vec3 margin, const float& fraction, const Visit& visit) const {
  const auto inverse_of = [](float step) { return std::abs(step) > 1e-12F ? 1 / step : 1e12F; };
  const Vec3 inverse{inverse_of(to.x - from.x), inverse_of(to.y - from.y), inverse_of(to.z - from.z)};
  const Vec3 from_low = from + margin;
  const Vec3 from_high = from - margin;
  // The tree is balanced, so this is room for more brushes than an index can count.
  std::array<std::int32_t, 16 * kWidth> waiting;
  waiting[0] = root_;
  for (std::size_t count = brushes_.empty() ? 0 : 1; count > 0;) {
    const std::int32_t next = waiting[--count];
    if (next < 0) {
      visit(brushes_[~next]);
      continue;
    }
    const Node& node = nodes_[next];
    Lanes enter{};
    Lanes leave = Lanes{} + fraction;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
      const Lanes a = (node.low[axis] - from_low[axis]) * inverse[axis];
      const Lanes b = (node.high[axis] - from_high[axis]) * inverse[axis];
      const Lanes first = a < b ? a : b;
      const Lanes last = a > b ? a : b;
      enter = enter > first ? enter : first;
      leave = leave < last ? leave : last;
    }
    const auto crossed = enter <= leave;
#pragma GCC unroll 4
    for (int lane = kWidth - 1; lane >= 0; --lane) {
      waiting[count] = node.child[lane];
      count += crossed[lane] & int{lane < node.children};
    }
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
