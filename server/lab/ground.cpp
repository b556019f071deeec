#include "server/lab/ground.hpp"

namespace blueline {

std::string box_brush(const Bounds& box, std::string_view material) {
  const auto point = [](Vec3 wu) {
    return fmt::format("( {} {} {} )", wu.x * kMapUnitsPerWu, wu.y * kMapUnitsPerWu, wu.z * kMapUnitsPerWu);
  };
  const std::array axes{kForward, kLeft, kUp};
  std::string text = "{\n";
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 u = axes[(axis + 1) % 3];
    const Vec3 v = axes[(axis + 2) % 3];
    text += fmt::format("{} {} {} {} 0 0 0 1 1\n", point(box.high + u), point(box.high), point(box.high + v), material);
    text += fmt::format("{} {} {} {} 0 0 0 1 1\n", point(box.low + v), point(box.low), point(box.low + u), material);
  }
  return text + "}\n";
}

MapPtr proving_ground(std::span<const Bounds> walls) {
  std::string text = "{\n\"classname\" \"worldspawn\"\n" + box_brush({{-64, -64, -1}, {576, 64, 0}});
  for (const Bounds& wall : walls) text += box_brush(wall, "wall");
  return read_map("proving ground", text + "}\n{\n\"classname\" \"info_player_deathmatch\"\n\"origin\" \"0 0 24\"\n}\n")
      .value();
}

}  // namespace blueline
