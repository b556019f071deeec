#include "server/lab/floor_plan.hpp"

namespace blueline {
namespace {

constexpr double kCellWu = 0.5;
constexpr std::size_t kMaxFloors = 5000;

/// The map's upward faces, lowest first, each as its height and its corners.
Json floors_of(const Map& map) {
  std::vector<const Face*> faces;
  for (const Brush& brush : map.solids.brushes()) {
    for (const Face& face : brush.faces) {
      const Vec3 middle = (face.corners[0] + face.corners[face.corners.size() / 2]) / 2.0F;
      const bool is_roof = brush.bounds.low.z > map.spawns[0].feet.z &&
                           map.solids.ray(middle + kUp * 0.05F, middle + kUp * 200.0F).brush == nullptr;
      if (face.normal.z > 0.5F && brush.substance == Substance::solid && !is_roof && faces.size() < kMaxFloors)
        faces.push_back(&face);
    }
  }
  std::ranges::stable_sort(faces, {}, [](const Face* face) { return face->corners[0].z; });
  Json floors = Json::array();
  for (const Face* face : faces) {
    Json& floor = floors.emplace_back(Json{std::lrint(face->corners[0].z * 64)});
    for (const Vec3 corner : face->corners) floor.push_back({std::lrint(corner.x * 64), std::lrint(corner.y * 64)});
  }
  return floors;
}

}  // namespace

FloorPlan::FloorPlan(const Map& map) : name_(map.title()), floors_(floors_of(map)) {}

void FloorPlan::mark(std::string_view what, std::size_t conditions, bool by_person, double x, double y) {
  const auto cell = [](double wu) { return static_cast<int>(std::floor(std::clamp(wu, -1e4, 1e4) / kCellWu)); };
  ++marks_[{what, conditions, by_person, cell(x), cell(y)}];
}

Json FloorPlan::json() const {
  Json marks = Json::array();
  for (const auto& [key, count] : marks_) {
    const auto& [what, conditions, by_person, x, y] = key;
    marks.push_back({{"what", what},
                     {"conditions", conditions},
                     {"people", by_person},
                     {"x", (x + 0.5) * kCellWu},
                     {"y", (y + 0.5) * kCellWu},
                     {"count", count}});
  }
  return {{"name", name_}, {"floors", floors_}, {"marks", marks}};
}

}  // namespace blueline
