#include "tests/support/bout.hpp"

namespace blueline {
namespace {

std::string entity(std::string_view properties, const std::string& brushes = "") {
  std::string text(properties);
  std::ranges::replace(text, '\'', '"');
  return fmt::format("{{\n{}\n{}}}\n", text, brushes);
}

/// A floor, a spawn point at the origin, and more.
MapPtr map_with(const std::string& entities) {
  return read_map("a.map", entity("'classname' 'worldspawn'", box_brush({{-20, -20, -1}, {20, 20, 0}})) +
                               entity("'classname' 'info_player_start'\n'origin' '0 0 24'") + entities)
      .value();
}

const Bounds kAhead{{1, -1, 0}, {2, 1, 1}};

TEST_CASE("layers that are omitted from export are left out, with the groups and entities in them") {
  const std::string wall = box_brush(kAhead);
  const MapPtr map = map_with(
      entity("'classname' 'func_group'\n'_tb_type' '_tb_layer'\n'_tb_id' '1'\n'_tb_layer_omit_from_export' '1'", wall) +
      entity("'classname' 'func_group'\n'_tb_type' '_tb_group'\n'_tb_id' '2'\n'_tb_layer' '1'", wall) +
      entity("'classname' 'func_detail'\n'_tb_group' '2'", wall) +
      entity("'classname' 'func_group'\n'_tb_type' '_tb_layer'\n'_tb_id' '3'\n'_tb_layer_hidden' '1'", wall) +
      entity("'classname' 'func_detail'\n'_tb_layer' '3'", wall));
  CHECK(map->brushes_in_file == 6);
  CHECK(map->solids.brushes().size() == 3);
}

TEST_CASE("Quake 2's flags and Quake 3's names say what a brush is") {
  const auto read = [](std::string_view material, std::string_view flags) {
    std::string brush = box_brush(kAhead, material);
    for (std::size_t at = 0; (at = brush.find(" 1 1\n", at)) != std::string::npos; at += 5 + flags.size())
      brush.insert(at + 4, flags);
    return map_with(entity("'classname' 'func_group'", brush));
  };
  const auto solids_of = [](const MapPtr& map, Substance substance) {
    return std::ranges::count(map->solids.brushes(), substance, &Brush::substance);
  };
  CHECK(solids_of(read("e1u1/wall", " 134217728 0 0"), Substance::solid) == 2);
  CHECK(solids_of(read("e1u1/wall", " 65536 0 0"), Substance::clip) == 1);
  CHECK(solids_of(read("skies/night", " 0 0 0"), Substance::sky) == 1);
  CHECK(read("e1u1/wall", " 131072 0 0")->solids.brushes().size() == 1);
  CHECK(read("e1u1/pool", " 32 0 0")->scenery.size() == 1);
  CHECK(read("e1u1/pool", " 8 0 0")->zones.size() == 1);
  CHECK(map_with(entity("'classname' 'func_illusionary'", box_brush(kAhead)))->scenery.size() == 1);
}

TEST_CASE("all that is not supported makes one warning") {
  const std::string wall = box_brush(kAhead);
  const MapPtr map = map_with(entity("'classname' 'func_door'", wall) + entity("'classname' 'func_door'", wall) +
                              entity("'classname' 'func_plat'", wall));
  REQUIRE(map->warnings.size() == 1);
  CHECK(mentions(map->warnings[0], "doors"));
  CHECK(mentions(map->warnings[0], "movers"));
}

struct Runner : Bout {
  explicit Runner(const std::string& entities) : Bout(rules_of("h2"), map_with(entities)) {
    run(2);
    runner.intent.move = kForward;
  }
  Puppet& runner = join(kFiringPoint, {100});
};

TEST_CASE("a teleporter is predicted, and nobody is drawn or shot between its ends") {
  Runner bout(entity("'classname' 'trigger_teleport'\n'target' 'far'", box_brush(kAhead, "trigger")) +
              entity("'classname' 'info_teleport_destination'\n'targetname' 'far'\n'origin' '640 0 24'\n'angle' '90'"));
  Puppet& watcher = bout.join(Spawn{{0, -5, 0.01F}, 90});
  watcher.local->frame_s = 0.001;
  watcher.script = [](const Presence& self, Intent&) {
    if (const std::optional<Pose> seen = opponent(self)) REQUIRE((seen->position.x < 1 || seen->position.x > 9.9F));
  };
  bout.run(2);
  CHECK(bout.runner.self().pose().position.y > 2);
  CHECK(bout.runner.self().prediction().corrections() == 0);
  bout.shoot(bout.runner);
  CHECK(bout.stage.game().totals().bullets == 3);
}

TEST_CASE("a jump pad throws a player to its target") {
  Runner bout(
      entity("'classname' 'trigger_push'\n'target' 'apex'", box_brush({{1, -1, 0}, {1.1F, 1, 0.05F}}, "trigger")) +
      entity("'classname' 'target_position'\n'targetname' 'apex'\n'origin' '320 0 192'"));
  Vec3 highest{};
  bout.runner.script = [&](const Presence& self, Intent& intent) {
    if (self.pose().position.z > highest.z) highest = self.pose().position;
    if (highest.z > 0.02F) intent = {};
  };
  bout.run(4);
  CHECK(glm::distance(highest, {5, 0, 3}) < 0.3F);
  CHECK(bout.runner.self().prediction().corrections() == 0);
}

TEST_CASE("hurt volumes and lava kill, and water does not") {
  const Bounds pool{{1, -9, 0}, {19, 9, 1}};
  const auto deaths = [](const std::string& entities) {
    Runner bout(entities);
    bout.run(4);
    return bout.kills.size();
  };
  CHECK(deaths(entity("'classname' 'trigger_hurt'\n'dmg' '10'", box_brush(pool, "trigger"))) == 1);
  CHECK(deaths(entity("'classname' 'func_group'", box_brush(pool, "*lava1"))) == 1);
  CHECK(deaths(entity("'classname' 'func_group'", box_brush(pool, "*water0"))) == 0);
}

TEST_CASE("a client with another revision of the map gets the host's, keeps its own, and writes only in its cache") {
  const Scratch scratch;
  const MapStore cache = map_cache(scratch.path / "cache");
  const MapPtr old = read_map("level", proving_ground()->text).value();
  cache.keep(*old);
  const MapPtr revised = read_map("../../level", proving_ground({{kAhead}})->text).value();
  Bout bout(rules_of("h3"), revised);
  const Puppet& player = bout.join({.maps = cache}, std::nullopt);
  bout.run(1);
  CHECK(player.self().map().digest == revised->digest);
  for (const MapPtr& map : {old, revised})
    CHECK(scratch.read(fmt::format("cache/{}.map", hex(map->digest))) == map->text);
  CHECK(std::distance(std::filesystem::recursive_directory_iterator(scratch.path), {}) == 3);
}

}  // namespace
}  // namespace blueline
