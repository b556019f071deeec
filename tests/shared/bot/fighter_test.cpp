#include <set>

#include "shared/bot/route.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("from one spawn point a route leads to every other") {
  for (const auto& [name, body] :
       {std::pair("arena", BodyKind::foot), std::pair("arena", BodyKind::ship), std::pair("mine", BodyKind::ship)}) {
    const MapPtr map = load_map(name).value();
    const auto graph = std::make_shared<NavGraph>(map, body);
    for (const Spawn& goal : map->spawns) {
      RouteSearch search(graph, graph->node_near(spawn_body(body, map->spawns[1], {}).position).value(),
                         spawn_body(body, goal, {}).position);
      std::optional<std::vector<Waypoint>> route;
      while (!route) route = search.advance();
      CHECK(glm::distance(route->front().position, goal.feet) < 1.3F);
    }
  }
}

TEST_CASE("bots get about the map and fight, in either body and with more than one weapon") {
  for (const auto& [map, preset] : {std::pair("arena", "h3"), std::pair("mine", "descent")}) {
    CAPTURE(map);
    Bout bout(rules_of(preset), load_map(map).value());
    HousePlayers house(bout.stage, 1);
    REQUIRE(house.set_bots(6).has_value());
    std::array<std::set<std::array<int, 3>>, 6> visited;
    int idle_samples = 0;
    for (int second = 0; second < 180; ++second) {
      bout.run(1);
      for (const Participant& bot : bout.stage.game().roster().all()) {
        const glm::ivec3 cell(glm::floor(bot.avatar.body.position / 3.0F));
        visited[bot.seat()].insert({cell.x, cell.y, cell.z});
        idle_samples += bot.avatar.alive() && glm::length(bot.avatar.body.velocity) < 0.2F ? 1 : 0;
      }
    }
    std::set<WeaponId> weapons;
    for (const Kill& kill : bout.kills) weapons.insert(kill.weapon);
    CHECK(weapons.size() >= 2);
    CHECK(idle_samples < 6 * 180 / 8);
    for (const Participant& bot : bout.stage.game().roster().all()) {
      CHECK(bot.standing.kills > 0);
      CHECK(visited[bot.seat()].size() > 25);
    }
  }
}

TEST_CASE("a more skilled bot hits more") {
  const auto accuracy = [](std::string_view skill) {
    Bout bout(rules_of("h3", skill), load_map("arena").value());
    HousePlayers house(bout.stage, 1);
    REQUIRE(house.set_bots(4).has_value());
    bout.run(90);
    return percent(static_cast<double>(bout.stage.game().totals().hits),
                   static_cast<double>(bout.stage.game().totals().bullets));
  };
  CHECK(accuracy("bot.skill=1") > accuracy("bot.skill=0") + 15);
}

}  // namespace
}  // namespace blueline
