#include "shared/map/brush.hpp"

namespace blueline {
namespace {

using Polygon = std::vector<glm::dvec3>;

constexpr double kOnPlaneWu = 1e-6;

/// A square on the face's plane that is larger than any map.
Polygon whole_plane(const FaceText& face) {
  const glm::dvec3 helper = std::abs(face.normal.z) < 0.9 ? glm::dvec3(kUp) : glm::dvec3(kForward);
  const glm::dvec3 u = glm::normalize(glm::cross(helper, face.normal)) * (4 * kMaxMapExtentWu);
  const glm::dvec3 v = glm::cross(face.normal, u);
  const glm::dvec3 centre = face.normal * face.distance_wu;
  return {centre - u - v, centre + u - v, centre + u + v, centre - u + v};
}

Polygon behind(const Polygon& polygon, const FaceText& plane) {
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const glm::dvec3 a = polygon[i];
    const glm::dvec3 b = polygon[(i + 1) % polygon.size()];
    const double height_a = glm::dot(a, plane.normal) - plane.distance_wu;
    const double height_b = glm::dot(b, plane.normal) - plane.distance_wu;
    if (height_a <= kOnPlaneWu) kept.push_back(a);
    if (std::min(height_a, height_b) < -kOnPlaneWu && std::max(height_a, height_b) > kOnPlaneWu) {
      kept.push_back(glm::mix(a, b, height_a / (height_a - height_b)));
    }
  }
  return kept;
}

bool has_plane(const Brush& brush, Vec3 normal) {
  return std::ranges::any_of(brush.planes, [&](const Plane& p) { return glm::dot(p.normal, normal) > 0.99999F; });
}

/// Adds the plane through `point` if the whole brush lies behind it.
void try_bevel(Brush& brush, Vec3 normal, Vec3 point) {
  const float distance_wu = glm::dot(normal, point);
  for (const Face& face : brush.faces) {
    for (const Vec3 corner : face.corners) {
      if (glm::dot(normal, corner) > distance_wu + 1e-3F) return;
    }
  }
  if (!has_plane(brush, normal)) brush.planes.push_back({normal, distance_wu});
}

void add_bevels(Brush& brush) {
  for (const Vec3 axis : {kForward, kLeft, kUp}) {
    try_bevel(brush, axis, brush.bounds.high);
    try_bevel(brush, -axis, brush.bounds.low);
  }
  if (brush.planes.size() == 6) return;  // a box
  for (const Face& face : brush.faces) {
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
      const Vec3 edge = unit(face.corners[(i + 1) % face.corners.size()] - face.corners[i]);
      for (const Vec3 axis : {kForward, kLeft, kUp}) {
        // The neighbouring face runs the edge the other way, which gives the opposite normal.
        const Vec3 normal = glm::cross(edge, axis);
        if (glm::length(normal) > 0.05F) try_bevel(brush, unit(normal), face.corners[i]);
      }
    }
  }
}

}  // namespace

std::optional<Brush> make_brush(const BrushText& text, Substance substance) {
  Brush brush{.substance = substance};
  for (const FaceText& face : text.faces) {
    Polygon polygon = whole_plane(face);
    for (const FaceText& other : text.faces) {
      if (&other != &face) polygon = behind(polygon, other);
    }
    if (polygon.size() < 3) continue;
    brush.planes.push_back({face.normal, static_cast<float>(face.distance_wu)});
    brush.faces.push_back({face.normal, {polygon.begin(), polygon.end()}, face.material});
    for (const glm::dvec3 corner : polygon) brush.bounds.add(corner);
  }
  const Bounds limit{Vec3(-kMaxMapExtentWu), Vec3(kMaxMapExtentWu)};
  if (brush.faces.size() < 4 || !limit.contains(brush.bounds.low) || !limit.contains(brush.bounds.high))
    return std::nullopt;
  add_bevels(brush);
  return brush;
}

}  // namespace blueline
