#include <set>

#include "tests/support/bout.hpp"

namespace blueline {
namespace {

/// Runs, jumps, turns, rolls and fires at random.
std::function<void(const Presence&, Intent&)> restless(std::uint64_t seed) {
  return [random = Random(seed), held = Intent{}](const Presence& self, Intent& intent) mutable {
    if (random.chance(3 * self.frame_s())) {
      held = {.move = {random.uniform(-0.5F, 1), random.uniform(-1, 1), random.uniform(-1, 1)},
              .roll = random.uniform(-1, 1),
              .turn_deg = random.normal_pair() * Vec2(150, 40),
              .jump = random.chance(0.2F),
              .crouch = random.chance(0.1F),
              .auto_level = random.chance(0.5F),
              .fire = random.chance(0.7F)};
    }
    intent = held;
    intent.turn_deg *= self.frame_s();
  };
}

TEST_CASE("with nobody interfering, prediction needs no correction") {
  for (const BodyKind body : {BodyKind::foot, BodyKind::ship}) {
    for (const auto& [tick_hz, fps] : {std::pair(60, 60), std::pair(60, 47), std::pair(30, 240), std::pair(128, 30)}) {
      Bout bout(rules_of("h3", fmt::format("tick_hz={}", tick_hz)), load_map("arena").value());
      Puppet& player = bout.join(std::nullopt, {100}, body);
      player.local->frame_s = 1.0 / fps;
      bout.run(1.5);
      player.script = restless(fps);
      bout.run(40);
      CAPTURE(fps);
      CHECK(player.self().prediction().corrections() == 0);
      CHECK(player.self().gunner().corrections() == 0);
      CHECK(bout.on_host(player).predicts_well);
      CHECK(bout.kills.empty());
      CHECK(std::ranges::none_of(bout.reports, &BulletReport::moot));
    }
  }
}

TEST_CASE("at 200 ms, 30 ms of jitter and 5% loss no bullet is lost or counted twice") {
  for (const BodyKind body : {BodyKind::foot, BodyKind::ship}) {
    Bout bout(rules_of("h3", "damage_scale=0"));
    Puppet& shooter = bout.join(kFiringPoint, {200, 30, 5, 1, 2, 5}, body);
    add_dummy(bout.stage, downrange(12), Drill::Kind::strafe, {}, 1);
    shooter.aims_at = Part::body;
    bout.run(4);
    shooter.script = [&](const Presence&, Intent& intent) {
      intent.move.y = static_cast<float>(std::sin(bout.stage.now_s() * 3));
    };
    shooter.intent.fire = true;
    bout.run(120);
    shooter.intent.fire = false;
    bout.run(4);

    const std::uint32_t fired = shooter.self().gunner().bullets_fired();
    std::set<Serial> numbers;
    Tally on_host;
    for (const BulletReport& report : bout.reports) {
      numbers.insert(report.bullet);
      on_host.add(report.seen, verdict_of(report, "h3"));
    }
    on_host.behind_cover = 0;
    CHECK(fired > 500);
    CHECK(bout.stage.game().totals().bullets == fired);
    CHECK(numbers.size() == fired);
    CHECK(shooter.self().gunner().counts().by_model[bout.stage.game().rules().hitreg] == on_host);
    CHECK(bout.stage.game().totals().hits == on_host.hits);
  }
}

TEST_CASE("a rule changed in mid-burst leaves no misprediction") {
  Bout bout(rules_of("h3"));
  Puppet& player = bout.join(kFiringPoint, {150});
  bout.run(3);
  player.intent = {.move = kForward, .fire = true};
  for (int change = 0; change < 12; ++change) {
    bout.run(0.37);
    bout.stage.host().change_rules(
        "edited",
        rules_of(change % 2 == 0 ? "h2" : "h3", fmt::format("rifle.burst={} rifle.burst_gap=0.{} foot.run_speed={}",
                                                            2 + change % 4, 1 + change % 2, 1 + change)));
  }
  player.intent = {};
  bout.run(4);
  CHECK(player.self().prediction().corrections() == 0);
  CHECK(player.self().gunner().corrections() == 0);
  CHECK(player.self().gunner().arsenal() == bout.on_host(player).armoury.arsenal());
  CHECK(player.self().gunner().bullets_fired() == bout.stage.game().totals().bullets);
}

TEST_CASE("a player who learns of a rule too late is brought back into step") {
  Bout bout(rules_of("h3"));
  Puppet& player = bout.join(kFiringPoint, {50});
  bout.run(2);
  player.intent = {.move = kForward, .fire = true};
  player.player().profile().link.rtt_ms = 600;
  bout.stage.host().change_rules("edited", rules_of("h3", "rifle.cycle=1 foot.run_speed=5"));
  bout.run(1);
  player.player().profile().link.rtt_ms = 50;
  bout.run(3);
  player.intent = {};
  bout.run(3);
  CHECK(player.self().prediction().corrections() > 0);
  CHECK(player.self().gunner().arsenal() == bout.on_host(player).armoury.arsenal());
  CHECK(player.self().prediction().avatar().body == bout.on_host(player).avatar.body);
}

TEST_CASE("lost commands never jerk the view on foot") {
  Bout bout(rules_of("h3"));
  Puppet& player = bout.join(kFiringPoint, {100, 40, 30, 4});
  bout.run(6);
  player.intent = {.move = kLeft, .turn_deg = {0.25F, 0}};
  for (int frame = 1; frame <= 600; ++frame) {
    bout.stage.step();
    REQUIRE(within(bearing_deg(player.self().pose().facing * kForward).x, 0.25 * frame, 0.01));
  }
  CHECK(player.self().prediction().corrections() > 0);
}

TEST_CASE("when 300 ms of snapshots are lost as a ship nears a wall, it is still drawn outside it") {
  Bout bout(rules_of("h3"), proving_ground({{Bounds{{6, -5, 0}, {7, 5, 5}}}}));
  Puppet& ship = bout.join(kFiringPoint, {}, BodyKind::ship);
  Puppet& watcher = bout.join(Spawn{{0, 3, 0.01F}});
  bout.run(2);
  ship.intent.move = kForward;
  float furthest_wu = 0;
  watcher.script = [&](const Presence& self, Intent&) {
    furthest_wu = std::max(furthest_wu, opponent(self)->position.x);
  };
  while (ship.self().pose().position.x < 5.4F) bout.stage.step();
  watcher.player().profile().link.loss_percent = 90;
  watcher.player().profile().link.burst_packets = 100;
  bout.run(0.3);
  watcher.player().profile().link = {};
  bout.run(1);
  CHECK(within(furthest_wu, 6 - kShipRadiusWu, 0.005));
}

}  // namespace
}  // namespace blueline
