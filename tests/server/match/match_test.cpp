#include "server/match/spawning.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a match ends at its score limit, shows its result, and starts again") {
  Bout bout({proving_ground(), "h3", rules_of("h3", "score_limit=2 respawn=0.5 end_screen=3 rifle.damage=500")});
  Puppet& winner = bout.join({.name = "Winner"}, Reservation{Role::person, kFiringPoint});
  bout.join(downrange(5));
  winner.aims_at = Part::body;
  bout.run(1);
  for (int burst = 0; burst < 3; ++burst) bout.shoot(winner, 1);
  CHECK(winner.player().scoreboard().result == "Winner wins");
  CHECK(bout.kills.size() == 2);
  bout.run(2);
  CHECK(winner.player().scoreboard().result.empty());
  CHECK(bout.on_host(winner).standing.kills == 0);
  CHECK(winner.self().pose().alive);
}

TEST_CASE("a match ends at its time limit") {
  Bout bout({proving_ground(), "h3", rules_of("h3", "time_limit=5")});
  const Puppet& player = bout.join(kFiringPoint);
  bout.join(downrange(5));
  bout.run(4.9);
  CHECK(player.player().scoreboard().result.empty());
  bout.run(0.5);
  CHECK(player.player().scoreboard().result == "A draw");
}

TEST_CASE("teams are even, bullets pass through teammates, and kills count for the team") {
  Bout bout(rules_of("h3", "teams=true rifle.damage=500 rifle.burst=1 spread_scale=0"));
  Puppet& shooter = bout.join(kFiringPoint);
  bout.run(0.2);
  const Puppet& enemy = bout.join(downrange(5));
  bout.run(0.2);
  const Puppet& mate = bout.join(downrange(2));
  bout.run(1);
  REQUIRE(mate.self().pose().team == shooter.self().pose().team);
  bout.shoot(shooter, 1);
  CHECK(bout.kills.at(0).victim == enemy.self().seat());
  CHECK(shooter.player().scoreboard().team_scores == std::array{1, 0});
}

TEST_CASE("players spawn out of enemies' sight") {
  const MapPtr arena = load_map("arena").value();
  Random random(1);
  for (const Spawn& taken : arena->spawns) {
    const Pose enemy{.alive = true, .position = taken.feet};
    const Spawn chosen = choose_spawn(*arena, {{enemy}}, 0, random);
    CHECK_FALSE(arena->solids.clear_line(eye(enemy), eye({.position = chosen.feet})));
    CHECK(glm::distance(chosen.feet, taken.feet) > 8);
  }
}

TEST_CASE("a player who falls out of the map dies and comes back") {
  Bout bout(rules_of("h3"));
  const Puppet& faller = bout.join(Spawn{{-100, 0, 0}});
  bout.run(6);
  CHECK_FALSE(bout.kills.at(0).killer.has_value());
  CHECK(faller.self().pose().life == 2);
}

}  // namespace
}  // namespace blueline
