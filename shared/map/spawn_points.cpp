#include "shared/map/spawn_points.hpp"

namespace blueline {
namespace {

constexpr Shape kRoomToStand{{0.14F, 0.14F, 0.375F}};
constexpr std::size_t kImprovisedSpawns = 16;

/// False if the place is buried.
bool make_room(const Solids& solids, Spawn& spawn) {
  for (int step = 0; step < 16; ++step, spawn.feet.z += 1.0F / 32) {
    if (solids.fits(spawn.feet + kUp * kRoomToStand.half_extents_wu.z, kRoomToStand)) return true;
  }
  return false;
}

/// On the lowest open floors, which are the likeliest to be indoors.
std::vector<Spawn> improvised_spawns(const Solids& solids) {
  std::vector<Spawn> floors;
  for (const Brush& brush : solids.brushes()) {
    for (const Face& face : brush.faces) {
      if (face.normal.z < 0.9F || brush.substance != Substance::solid) continue;
      Vec3 sum{};
      for (const Vec3 corner : face.corners) sum += corner;
      floors.push_back({sum / static_cast<float>(face.corners.size())});
    }
  }
  std::ranges::stable_sort(floors, {}, [](const Spawn& spawn) { return spawn.feet.z; });
  floors.resize(std::min<std::size_t>(floors.size(), 1024));
  std::vector<Spawn> spawns;
  for (Spawn floor : floors) {
    if (spawns.size() < kImprovisedSpawns && make_room(solids, floor)) spawns.push_back(floor);
  }
  return spawns;
}

}  // namespace

void settle_spawns(Map& map) {
  for (Zone& zone : map.zones) {
    if (zone.destination) make_room(map.solids, *zone.destination);
  }
  std::vector<Spawn> usable;
  for (Spawn spawn : map.spawns) {
    if (make_room(map.solids, spawn)) usable.push_back(spawn);
  }
  if (usable.size() < map.spawns.size()) {
    map.warnings.push_back(
        fmt::format("{}: spawn points inside walls are not used ({})", map.name, map.spawns.size() - usable.size()));
  }
  if (usable.empty())
    map.warnings.push_back(fmt::format(
        "{}: no usable spawn point, so players appear on open floors; add info_player_deathmatch", map.name));
  map.spawns = usable.empty() ? improvised_spawns(map.solids) : usable;
}

}  // namespace blueline
