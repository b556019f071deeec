#include "shared/map/substance.hpp"

#include <set>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

/// Quake 2's content and surface flags.
enum Flag : std::uint32_t {
  kLava = 8,
  kSlime = 16,
  kWater = 32,
  kMist = 64,
  kPlayerClip = 0x10000,
  kMonsterClip = 0x20000,
  kOrigin = 0x1000000,
  kSkySurface = 4
};
constexpr int kNotInDeathmatch = 2048;

/// The material's own name, without its folders.
std::string_view stem(std::string_view material) { return material.substr(material.rfind('/') + 1); }

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

bool is_liquid(const FaceText& face) {
  return stem(face.material).starts_with('*') || stem(face.material).starts_with('!') ||
         face.material.starts_with("liquids/") || (face.contents & (kLava | kSlime | kWater)) != 0;
}

bool is_tool(const FaceText& face) {
  const std::string_view name = stem(face.material);
  return name.starts_with("hint") ||
         is_one_of(name, {"trigger", "origin", "areaportal", "clusterportal", "donotenter", "nodrop", "botclip",
                          "monsterclip", "lightgrid"}) ||
         (face.contents & kOrigin) != 0 || (face.contents & (kMonsterClip | kPlayerClip)) == kMonsterClip;
}

bool is_sky(const FaceText& face) {
  return stem(face.material).starts_with("sky") || face.material.starts_with("skies/") ||
         (face.surface & kSkySurface) != 0;
}

}  // namespace

bool is_drawn(std::string_view material) {
  return !is_one_of(stem(material), {"skip", "nodraw", "caulk", "null", "weapclip"}) &&
         !is_sky({.material = std::string(material)});
}

std::optional<Substance> substance_of(std::string_view classname, const BrushText& brush) {
  const auto any = [&](auto test) { return std::ranges::any_of(brush.faces, test); };
  const auto all_drawn = [&](auto test) {
    return any(test) && !any([&](const FaceText& face) { return !test(face) && is_drawn(face.material); });
  };
  if (classname.starts_with("func_door") ||
      is_one_of(classname, {"func_episodegate", "func_bossgate", "func_areaportal"}) || all_drawn(is_tool))
    return std::nullopt;
  if (classname.ends_with("_illusionary") || classname == "func_water" || any(is_liquid) ||
      any([](const FaceText& face) { return (face.contents & kMist) != 0; }))
    return Substance::scenery;
  if (all_drawn([](const FaceText& face) {
        return is_one_of(stem(face.material), {"clip", "playerclip", "fullclip", "full_clip"}) ||
               (face.contents & kPlayerClip) != 0;
      }))
    return Substance::clip;
  return all_drawn(is_sky) ? Substance::sky : Substance::solid;
}

float liquid_damage_per_s(const BrushText& brush) {
  const auto holds = [&](std::string_view word, Flag flag) {
    return std::ranges::any_of(brush.faces, [&](const FaceText& face) {
      return is_liquid(face) && (face.material.find(word) != std::string::npos || (face.contents & flag) != 0);
    });
  };
  if (holds("lava", kLava)) return 100;
  return holds("slime", kSlime) ? 15 : 0;
}

std::vector<const EntityText*> entities_in_play(const std::vector<EntityText>& entities) {
  // TrenchBroom's layers and groups are entities with an id, and each member names the one that it is in.
  std::multimap<std::string_view, const EntityText*> members;
  std::vector<const EntityText*> to_omit;
  for (const EntityText& entity : entities) {
    for (const std::string_view parent : {entity["_tb_layer"], entity["_tb_group"]}) {
      if (!parent.empty()) members.emplace(parent, &entity);
    }
    const bool is_world = lower(entity["classname"]) == "worldspawn";
    const bool in_default_layer =
        entity["_tb_layer"].empty() && entity["_tb_group"].empty() && entity["_tb_type"] != "_tb_layer";
    const bool default_layer_omitted = entities[0]["_tb_layer_omit_from_export"] == "1";
    const bool single_player = !is_world && (static_cast<int>(entity.number("spawnflags", 0)) & kNotInDeathmatch) != 0;
    if (entity["_tb_layer_omit_from_export"] == "1" || (in_default_layer && default_layer_omitted) || single_player)
      to_omit.push_back(&entity);
  }
  std::set<const EntityText*> omitted;
  while (!to_omit.empty()) {
    const EntityText& entity = *to_omit.back();
    to_omit.pop_back();
    omitted.insert(&entity);
    while (const auto member = members.extract(entity["_tb_id"])) to_omit.push_back(member.mapped());
  }
  std::vector<const EntityText*> kept;
  for (const EntityText& entity : entities) {
    if (!omitted.contains(&entity)) kept.push_back(&entity);
  }
  return kept;
}

}  // namespace blueline
