#include "shared/map/map.hpp"

#include <fmt/ranges.h>

#include <set>

#include "shared/core/assets.hpp"
#include "shared/core/text.hpp"
#include "shared/map/spawn_points.hpp"
#include "shared/map/substance.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

constexpr float kWuPerUnit = 1 / kMapUnitsPerWu;
/// Level editors place a player by a point this far above the feet.
constexpr float kOriginHeightWu = 24 * kWuPerUnit;
/// The gravity that Quake's jump pads were made for.
constexpr float kQuakeGravityWuPerS2 = 800 * kWuPerUnit;
constexpr std::size_t kMaxZones = 512;
constexpr std::size_t kMaxLights = 4096;
constexpr std::size_t kMaxSigns = 256;
constexpr std::size_t kMaxSpawns = 256;
constexpr std::size_t kMaxDummies = 48;
/// Each gets a warning, up to here.
constexpr std::size_t kMaxBadNumbers = 5;

/// Turns entities into a map.
class Builder {
 public:
  Builder(Map& map, std::span<const EntityText* const> entities) : map_(map) {
    for (const EntityText* entity : entities) {
      if (entity->vector("origin") && !(*entity)["targetname"].empty())
        targets_.emplace((*entity)["targetname"], entity);
    }
  }

  Result<> add(const EntityText& entity) {
    const std::string classname = lower(entity["classname"]);
    if (entity.patches > 0) unsupported_.emplace("curved patches are left out");
    if (classname.starts_with("func_door")) unsupported_.emplace("doors are left out");
    for (const std::string_view mover :
         {"func_plat", "func_train", "func_button", "func_rotating", "func_bobbing", "func_pendulum"}) {
      if (classname == mover) unsupported_.emplace("lifts and other movers stand still");
    }
    for (const BrushText& text : entity.brushes)
      classname.starts_with("trigger_") ? add_trigger(classname, entity, text) : add_brush(classname, text);
    return add_point(classname, entity);
  }

  void finish() {
    if (solids_.empty()) unsupported_.emplace("nothing in it is solid, so anyone on foot falls; add a brush");
    if (!unsupported_.empty()) map_.warnings.push_back(fmt::format("{}: {}", map_.name, fmt::join(unsupported_, "; ")));
    if (!bad_lines_.empty()) {
      map_.warnings.push_back(
          fmt::format("{}:{}: brushes that enclose no volume within {} wu of the origin are left out ({})", map_.name,
                      bad_lines_[0], kMaxMapExtentWu, bad_lines_.size()));
    }
    map_.solids = Solids(std::move(solids_));
  }

 private:
  void warn_of_number(const EntityText& entity, std::string_view key, std::string_view wanted) {
    if (trim(entity[key]).empty() || ++bad_numbers_ > kMaxBadNumbers) return;
    map_.warnings.push_back(fmt::format("{}:{}: {} is ignored, since '{}' is not {} with a point in decimals",
                                        map_.name, entity.line, key, printable(entity[key], 40), wanted));
  }

  float number(const EntityText& entity, std::string_view key, float otherwise) {
    if (!parse_number(trim(entity[key]))) warn_of_number(entity, key, "a number");
    return entity.number(key, otherwise);
  }

  Vec3 vector(const EntityText& entity, std::string_view key, Vec3 otherwise) {
    if (!entity.vector(key)) warn_of_number(entity, key, "three numbers");
    return entity.vector(key).value_or(otherwise);
  }

  Spawn spawn_at(const EntityText& entity, Vec3 position) {
    return {position - kUp * (kOriginHeightWu - 0.01F), number(entity, "angle", vector(entity, "angles", Vec3(0)).y)};
  }

  template <class T>
  void keep(std::vector<T>& kept, T item, std::size_t limit, std::string_view what) {
    if (kept.size() < limit) return kept.push_back(std::move(item));
    unsupported_.emplace(fmt::format("only the first {} {} are used", limit, what));
  }

  std::optional<Brush> shape(const BrushText& text, Substance substance) {
    std::optional<Brush> brush = make_brush(text, substance);
    if (!brush) bad_lines_.push_back(text.line);
    return brush;
  }

  void add_brush(std::string_view classname, const BrushText& text) {
    const std::optional<Substance> substance = substance_of(classname, text);
    std::optional<Brush> brush = substance ? shape(text, *substance) : std::nullopt;
    if (!brush) return;
    if (const float damage = liquid_damage_per_s(text); damage > 0) add_zone({.brush = *brush, .damage_per_s = damage});
    (substance == Substance::scenery ? map_.scenery : solids_).push_back(std::move(*brush));
  }

  void add_zone(Zone zone) { keep(map_.zones, std::move(zone), kMaxZones, "triggers and harmful liquids"); }

  void add_trigger(std::string_view classname, const EntityText& entity, const BrushText& text) {
    if (classname != "trigger_hurt" && classname != "trigger_push" && classname != "trigger_teleport") return;
    const std::optional<Brush> brush = shape(text, Substance::scenery);
    if (!brush) return;
    const auto found = targets_.find(entity["target"]);
    const EntityText* const target = found == targets_.end() ? nullptr : found->second;
    const Vec3 place = target != nullptr ? *target->vector("origin") * kWuPerUnit : Vec3(0);
    Zone zone{*brush};
    if (classname == "trigger_hurt") {
      zone.damage_per_s = 10 * std::max(0.0F, number(entity, "dmg", 5));
    } else if (classname == "trigger_push") {
      zone.launch = target != nullptr ? launch_to_apex(place - brush->bounds.centre()) : launch_by_angle(entity);
    } else if (target != nullptr) {
      zone.destination = spawn_at(*target, place);
    } else {
      unsupported_.emplace("a teleporter without a destination does nothing");
    }
    add_zone(std::move(zone));
  }

  static Vec3 launch_to_apex(Vec3 offset_wu) {
    const float rise_s = std::sqrt(2 * std::max(offset_wu.z, 0.1F));
    return flat(offset_wu) / rise_s + kUp * rise_s;
  }

  Vec3 launch_by_angle(const EntityText& entity) {
    const float angle = number(entity, "angle", 0);
    const Vec3 angles = vector(entity, "angles", {0, angle, 0});
    const Vec3 direction = angle == -1 ? kUp : angle == -2 ? -kUp : upright({angles.y, -angles.x}) * kForward;
    return direction * (10 * number(entity, "speed", 1000) * kWuPerUnit / std::sqrt(kQuakeGravityWuPerS2));
  }

  Result<> add_point(std::string_view classname, const EntityText& entity) {
    const bool is_spawn = classname.starts_with("info_player_") && classname != "info_player_intermission";
    if (!is_spawn && !classname.starts_with("light") && classname != "info_dummy" && classname != "info_sign")
      return {};
    const std::optional<Vec3> origin = entity["origin"].empty() ? Vec3(0) : entity.vector("origin");
    if (!origin)
      return fail("{}:{}: the origin '{}' is not three numbers within the map's limits", map_.name, entity.line,
                  printable(entity["origin"], 60));
    const Vec3 position = *origin * kWuPerUnit;
    if (is_spawn) {
      keep(map_.spawns, spawn_at(entity, position), kMaxSpawns, "spawn points");
    } else if (classname == "info_dummy") {
      keep(map_.dummies, {spawn_at(entity, position), lower(entity["drill"])}, kMaxDummies, "dummies");
    } else if (classname == "info_sign") {
      keep(map_.signs, {position, printable(entity["message"], 40)}, kMaxSigns, "signs");
    } else {
      const Vec3 colour = glm::max(vector(entity, "_color", Vec3(1)), 0.0F);
      const float reach_wu = std::max(1.0F, number(entity, "light", 300)) * kWuPerUnit;
      keep(map_.lights, {position, colour / std::max({colour.r, colour.g, colour.b, 1.0F}), reach_wu}, kMaxLights,
           "lights");
    }
    return {};
  }

  Map& map_;
  std::map<std::string_view, const EntityText*> targets_;
  std::vector<Brush> solids_;
  std::vector<int> bad_lines_;
  std::size_t bad_numbers_ = 0;
  std::set<std::string> unsupported_;
};

}  // namespace

Result<MapPtr> read_map(const std::string& name, std::string text) {
  auto map = std::make_shared<Map>(Map{.name = printable(name), .text = std::move(text)});
  map->digest = digest_of(map->text);
  const Result<std::vector<EntityText>> entities = parse_map_text(map->text);
  if (!entities) return fail("{}:{}", map->name, entities.error());
  for (const EntityText& entity : *entities) map->brushes_in_file += static_cast<int>(entity.brushes.size());

  const std::vector<const EntityText*> in_play = entities_in_play(*entities);
  Builder builder(*map, in_play);
  for (const EntityText* entity : in_play) {
    if (Result<> added = builder.add(*entity); !added) return fail(added);
  }
  builder.finish();
  settle_spawns(*map);
  if (map->spawns.empty())
    return fail("{}: there is no floor to stand on; add a solid brush and an info_player_deathmatch", map->name);
  return map;
}

Result<MapPtr> load_map(const std::string& name_or_path) {
  const std::string name = lower(name_or_path);
  if (const auto text = find_asset(game_assets(), "maps", name)) return read_map(name, std::string(*text));
  Result<std::string> text = read_file(name_or_path, kMaxMapBytes);
  if (!text) return fail("{}; give a .map file or a built-in map: {}", text.error(), listed(built_in_maps()));
  return read_map(name_or_path, std::move(*text));
}

std::vector<std::string> built_in_maps() { return asset_names(game_assets(), "maps"); }

MapPtr built_in_map(const Digest& digest) {
  for (const std::string& name : built_in_maps()) {
    if (digest_of(*find_asset(game_assets(), "maps", name)) == digest) return load_map(name).value_or(nullptr);
  }
  return nullptr;
}

}  // namespace blueline
