#include <rapidcheck.h>

#include "tests/support/bout.hpp"

namespace blueline {
namespace {

struct Mover {
  Mover(BodyKind kind, int tick_hz, MapPtr ground = proving_ground(), Vec3 feet = {0, 0, 0.01F})
      : map(std::move(ground)), body(spawn_body(kind, {feet}, {})) {
    rules.tick_hz = tick_hz;
    hold({}, 0.5);
  }

  /// Gives the time after which `reached` first held, with the part of a tick that its value implies.
  template <class Measure>
  double time_until(Command command, Vec2 turn_deg_per_s, float threshold, const Measure& measure) {
    for (int tick = 0; tick < 10 * rules.tick_hz; ++tick) {
      const float before = measure();
      step(command, turn_deg_per_s);
      if (measure() >= threshold)
        return (static_cast<float>(tick) + (threshold - before) / (measure() - before)) * rules.tick_s();
    }
    return -1;
  }
  void hold(Command command, double seconds, Vec2 turn_deg_per_s = {}) {
    for (auto ticks = std::lround(seconds * rules.tick_hz); ticks > 0; --ticks) step(command, turn_deg_per_s);
  }
  void step(Command command, Vec2 turn_deg_per_s = {}) {
    command.turn = wrap(body.turned + TurnCounter(turn_deg_per_s * kTurnStepsPerDeg * rules.tick_s()));
    move_body(body, command, rules, map->solids);
  }

  MapPtr map;
  Rules rules;
  Body body;
};

constexpr Command kAhead{{kFullStick, 0, 0}};
constexpr float kOneTimeConstant = 0.63212F;

TEST_CASE("on foot, top speeds and the height of a jump are the same at 30, 60 and 128 Hz") {
  for (const int tick_hz : {30, 60, 128}) {
    Mover runner(BodyKind::foot, tick_hz);
    runner.hold(kAhead, 2);
    CHECK(within(runner.body.position.x, 2 * 2.25 - 2.25 * 0.225 / 2, 0.01));
    runner.hold({{0, kFullStick, 0}}, 1);
    CHECK(within(runner.body.velocity.y, 2, 0.001));
    runner.hold({{kFullStick, kFullStick, 0}}, 1);
    CHECK(glm::length(runner.body.velocity) <= 2.25F);
    float apex_wu = 0;
    for (runner.step({.jump = true}); !runner.body.grounded; runner.step({}))
      apex_wu = std::max(apex_wu, runner.body.position.z);
    CHECK(within(apex_wu, 3.08 * 3.08 / (2 * 4.17), 0.01));
  }
}

TEST_CASE("a runner climbs stairs, but not a step that is too tall, and cannot stand up under a low ceiling") {
  Mover runner(BodyKind::foot, 60,
               proving_ground({{Bounds{{1, -1, 0}, {9, 1, 0.25F}}, Bounds{{1.3F, -1, 0}, {9, 1, 0.5F}},
                                Bounds{{3, -1, 0}, {9, 1, 0.85F}}}}));
  runner.hold(kAhead, 3);
  CHECK(within(runner.body.position.z, 0.5, 0.01));
  CHECK(within(runner.body.position.x, 3 - kFootHalfWidthWu, 0.01));

  Mover crawler(BodyKind::foot, 60, proving_ground({{Bounds{{1, -1, 0.55F}, {9, 1, 1}}}}));
  crawler.hold({.move = kAhead.move, .crouch = true}, 2);
  crawler.hold({}, 1);
  CHECK(crawler.body.position.x > 1.5F);
  CHECK(foot_height_wu(crawler.body.crouch) < 0.55F);
}

TEST_CASE("a runner keeps their pace and their footing up and down a slope") {
  Mover runner(BodyKind::foot, 60, load_map("arena").value(), {-6.5F, 0, 0.01F});
  for (const Command command : {kAhead, Command{-kAhead.move}}) {
    for (int tick = 0; tick < 125; ++tick) {
      runner.step(command);
      REQUIRE(runner.body.grounded);
    }
    CHECK(within(std::abs(runner.body.velocity.x), command == kAhead ? 2.25 : 2, 0.01));
    if (command == kAhead) CHECK(within(runner.body.position.z, 1.25, 0.01));
  }
}

TEST_CASE("a ship's top speeds and time constants are within 2% at 30, 60 and 128 Hz") {
  for (const int tick_hz : {30, 60, 128}) {
    Mover ship(BodyKind::ship, tick_hz);
    CHECK(within(ship.time_until(kAhead, {}, 3.25F * kOneTimeConstant, [&] { return ship.body.velocity.x; }), 0.47,
                 0.47 * 0.02));
    ship.hold({glm::ivec3(kFullStick)}, 5);
    CHECK(within(glm::length(ship.body.velocity), 5.63, 0.02));
    CHECK(within(ship.time_until({}, {999, 0}, 150 * kOneTimeConstant, [&] { return ship.body.spin_deg_per_s.z; }),
                 0.18, 0.18 * 0.02));
    ship.hold({}, 3, {999, 0});
    CHECK(within(ship.body.spin_deg_per_s.z, 150, 0.2));
    CHECK(within(angle_between_deg(facing(ship.body, ship.rules) * kUp, kUp), 0.154 * 150, 0.2));
    CHECK((facing(ship.body, ship.rules) * kLeft).z < 0);
    ship.hold({}, 8);
    CHECK(ship.body.velocity == Vec3(0));
  }
}

TEST_CASE("the preset descent halves pitch, and a ship loops without gimbal lock") {
  Mover ship(BodyKind::ship, 60);
  ship.rules = rules_of("descent");
  ship.hold({}, 3, {0, 999});
  for (int tick = 0; tick < 300; ++tick) {
    const Quat before = ship.body.orientation;
    ship.step({}, {0, 999});
    REQUIRE(within(60 * angle_between_deg(before * kForward, ship.body.orientation * kForward), 75, 0.2));
    REQUIRE(angle_between_deg(ship.body.orientation * kLeft, kLeft) < 0.05F);
  }
}

TEST_CASE("auto-level rolls a ship upright only if it is on") {
  Mover ship(BodyKind::ship, 60);
  const auto tilt_deg = [&] { return angle_between_deg(ship.body.orientation * kUp, kUp); };
  ship.hold({.roll = kFullStick}, 0.6);
  ship.hold({}, 3);
  CHECK(within(tilt_deg(), 90, 0.5));
  ship.hold({.auto_level = true}, 1);
  CHECK(within(tilt_deg(), 45, 0.5));
  ship.hold({.auto_level = true}, 2);
  CHECK(tilt_deg() < 0.01F);
}

TEST_CASE("a wall takes only the velocity that goes into it") {
  Mover ship(BodyKind::ship, 60, proving_ground({{Bounds{{1, -50, 0}, {2, 50, 5}}}}));
  ship.hold({{kFullStick, kFullStick, 0}}, 4);
  CHECK(within(ship.body.velocity.y, 3.25, 0.01));
  CHECK(within(ship.body.position.x, 1 - kShipRadiusWu, 0.01));
}

TEST_CASE("no commands take a body into a wall or out of the map") {
  const std::array maps{load_map("arena").value(), load_map("mine").value()};
  CHECK(rc::check([&](std::uint64_t seed, bool ship, bool mine) {
    Random random(seed);
    const MapPtr& map = maps[mine ? 1 : 0];
    Mover mover(ship ? BodyKind::ship : BodyKind::foot, 30, map, map->spawns[random.below(map->spawns.size())].feet);
    for (int leg = 0; leg < 25; ++leg) {
      const glm::ivec3 move(Vec3(random.uniform(), random.direction()) * 15.0F);
      mover.hold({.move = move, .jump = random.chance(0.3F), .crouch = random.chance(0.2F)}, random.uniform(0.2F, 1.5F),
                 random.normal_pair() * 60.0F);
      const Body& body = mover.body;
      const Shape inner =
          ship ? Shape{.radius_wu = kShipRadiusWu - 0.002F} : Shape{foot_shape(body.crouch).half_extents_wu - 0.002F};
      RC_ASSERT(map->solids.fits(body.position + kUp * (ship ? 0 : foot_height_wu(body.crouch) / 2), inner));
      RC_ASSERT(map->solids.bounds().contains(body.position));
    }
  }));
}

}  // namespace
}  // namespace blueline
