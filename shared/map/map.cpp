#include "shared/map/map.hpp"

#include "shared/core/assets.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

/// Level editors place a player by a point this far above the feet.
constexpr float kOriginHeightWu = 24 / kMapUnitsPerWu;
/// The room that a spawn point must have, for either body.
constexpr Shape kSpawnRoom{{0.14F, 0.14F, 0.375F}};

std::optional<Vec3> parse_vector(std::string_view text) {
  const std::vector<std::string> parts = words(text);
  if (parts.size() != 3) return std::nullopt;
  Vec3 result{};
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<double> value = parse_number(parts[axis]);
    if (!value || std::abs(*value) > kMaxMapExtentWu * kMapUnitsPerWu) return std::nullopt;
    result[axis] = static_cast<float>(*value);
  }
  return result;
}

float number_or(std::string_view text, double otherwise) {
  return static_cast<float>(std::clamp(parse_number(trim(text)).value_or(otherwise), -1e4, 1e4));
}

/// What a brush is made of, or nothing if bodies and bullets pass through it.
std::optional<Substance> substance_of(std::string_view classname, const BrushText& brush) {
  if (classname.starts_with("trigger_") || classname.ends_with("_illusionary") || classname.starts_with("func_door"))
    return std::nullopt;
  const auto material = [](const FaceText& face) {
    return std::string_view(face.material).substr(face.material.rfind('/') + 1);
  };
  const auto all = [&](auto test) { return std::ranges::all_of(brush.faces, test, material); };
  if (all([](std::string_view m) {
        return m.starts_with('*') || m == "trigger" || m.starts_with("hint") || m == "origin";
      }))
    return std::nullopt;
  if (all([](std::string_view m) { return m.ends_with("clip"); })) return Substance::clip;
  if (all([](std::string_view m) { return m.starts_with("sky"); })) return Substance::sky;
  return Substance::solid;
}

void add_brushes(Map& map, const EntityText& entity, std::vector<Brush>& brushes, std::vector<int>& bad_lines) {
  const std::string classname = lower(entity["classname"]);
  for (const BrushText& text : entity.brushes) {
    ++map.brushes_in_file;
    const std::optional<Substance> substance = substance_of(classname, text);
    if (!substance) continue;
    if (std::optional<Brush> brush = make_brush(text, *substance)) {
      brushes.push_back(std::move(*brush));
    } else {
      bad_lines.push_back(text.line);
    }
  }
}

Result<> add_point_entity(Map& map, const EntityText& entity) {
  const std::string classname = lower(entity["classname"]);
  const bool is_spawn = classname.starts_with("info_player_");
  if (!is_spawn && !classname.starts_with("light") && classname != "info_dummy" && classname != "info_sign") return {};
  const std::optional<Vec3> origin = entity["origin"].empty() ? Vec3(0) : parse_vector(entity["origin"]);
  if (!origin)
    return fail("{}:{}: the origin '{}' is not three numbers within the map's limits", map.name, entity.line,
                printable(entity["origin"], 60));
  const Vec3 position = *origin / static_cast<float>(kMapUnitsPerWu);
  const Spawn spawn{position - kUp * (kOriginHeightWu - 0.01F), number_or(entity["angle"], 0)};
  if (is_spawn) {
    map.spawns.push_back(spawn);
  } else if (classname == "info_dummy") {
    map.dummies.push_back({spawn, lower(entity["drill"])});
  } else if (classname == "info_sign") {
    map.signs.push_back({position, printable(entity["message"], 40)});
  } else {
    const Vec3 colour = glm::max(parse_vector(entity["_color"]).value_or(Vec3(1)), 0.0F);
    map.lights.push_back({position, colour / std::max({colour.r, colour.g, colour.b, 1.0F}),
                          number_or(entity["light"], 300) / static_cast<float>(kMapUnitsPerWu)});
  }
  return {};
}

/// Raises a spawn point out of the floor; false if it is buried.
bool make_room(const Solids& solids, Spawn& spawn) {
  for (int step = 0; step < 16; ++step, spawn.feet.z += 1.0F / 32) {
    if (solids.fits(spawn.feet + kUp * kSpawnRoom.half_extents_wu.z, kSpawnRoom)) return true;
  }
  return false;
}

/// Spawn points on the lowest open floors, for a map that has none.
std::vector<Spawn> improvised_spawns(const Solids& solids) {
  std::vector<Spawn> spawns;
  for (const Brush& brush : solids.brushes()) {
    for (const Face& face : brush.faces) {
      if (face.normal.z < 0.9F || brush.substance != Substance::solid) continue;
      Vec3 sum{};
      for (const Vec3 corner : face.corners) sum += corner;
      Spawn spawn{sum / static_cast<float>(face.corners.size())};
      if (make_room(solids, spawn)) spawns.push_back(spawn);
    }
  }
  std::ranges::stable_sort(spawns, {}, [](const Spawn& spawn) { return spawn.feet.z; });
  spawns.resize(std::min<std::size_t>(spawns.size(), 16));
  return spawns;
}

void settle_spawns(Map& map) {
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

}  // namespace

Result<MapPtr> read_map(const std::string& name, std::string text) {
  auto map = std::make_shared<Map>(Map{.name = printable(name), .text = std::move(text)});
  map->digest = digest_of(map->text);
  const Result<std::vector<EntityText>> entities = parse_map_text(map->text);
  if (!entities) return fail("{}:{}", map->name, entities.error());

  std::vector<Brush> brushes;
  std::vector<int> bad_lines;
  int patches = 0;
  for (const EntityText& entity : *entities) {
    add_brushes(*map, entity, brushes, bad_lines);
    patches += entity.patches;
    if (Result<> added = add_point_entity(*map, entity); !added) return fail(added);
  }
  if (patches > 0) map->warnings.push_back(fmt::format("{}: curved patches are left out ({})", map->name, patches));
  if (!bad_lines.empty()) {
    map->warnings.push_back(
        fmt::format("{}:{}: brushes that enclose no volume within {} wu of the origin are left out ({})", map->name,
                    bad_lines[0], kMaxMapExtentWu, bad_lines.size()));
  }
  map->solids = Solids(std::move(brushes));
  settle_spawns(*map);
  if (map->spawns.empty())
    return fail("{}: there is no floor to stand on; add a solid brush and an info_player_deathmatch", map->name);
  return map;
}

Result<MapPtr> load_map(const std::string& name_or_path) {
  const std::string name = lower(name_or_path);
  if (const auto text = find_asset(game_assets(), "maps", name)) return read_map(name, std::string(*text));
  Result<std::string> text = read_file(name_or_path, kMaxMapBytes);
  if (!text)
    return fail("{}; give a .map file or a built-in map: {}", text.error(), listed(asset_names(game_assets(), "maps")));
  return read_map(name_or_path, std::move(*text));
}

MapPtr built_in_map(const Digest& digest) {
  for (const std::string& name : asset_names(game_assets(), "maps")) {
    if (digest_of(*find_asset(game_assets(), "maps", name)) == digest) return load_map(name).value_or(nullptr);
  }
  return nullptr;
}

}  // namespace blueline
