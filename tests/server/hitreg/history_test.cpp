#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a late shot at a player who has died and respawned in the same place does nothing") {
  for (const std::string& model : model_names()) {
    if (model == "none") continue;  // which fires into the present, where the new life does stand
    CAPTURE(model);
    Bout bout(rules_of("h2", "respawn=0 rifle.burst=1 rifle.damage=500 spread_scale=0 hitreg=" + model));
    const Puppet& victim = bout.join(downrange(10));
    bout.run(0.1);
    Puppet& quick = bout.join(Spawn{{10, 4, 0.01F}, -90});
    Puppet& late = bout.join(kFiringPoint, {300});
    bout.run(3);
    quick.intent.fire = true;
    bout.run(0.1);
    quick.intent.fire = false;
    bout.shoot(late);
    CHECK(bout.kills.size() == 1);
    CHECK(bout.on_host(victim).avatar.vitals.shield == 70);
    const BulletSettled bullet = late.all<BulletSettled>().at(0);
    CHECK(bullet.seen.has_value());
    CHECK(bullet.ruling.moot);
    CHECK_FALSE(bullet.denied());
    CHECK(bout.reports.back().moot);
  }
}

TEST_CASE("at 150 ms a headshot stands under rewind although the target has since crouched or rolled") {
  for (const BodyKind body : {BodyKind::foot, BodyKind::ship}) {
    Bout bout(rules_of("h2", pure_and("rifle.burst=1 ship.roll_rate=720 ship.turn_inertia=0.01")));
    Puppet& shooter = bout.join(kFiringPoint, {150});
    Puppet& target = bout.join(downrange(10), {}, body);
    shooter.aims_at = Part::head;
    bout.run(3);
    target.intent = {.roll = 1, .crouch = true};
    bout.shoot(shooter);
    CHECK(verdict_of(bout.reports.at(0), "rewind").hit.value().part == Part::head);
    const std::optional<Hit>& present = verdict_of(bout.reports.at(0), "none").hit;
    CHECK((!present || present->part == Part::body));
  }
}

TEST_CASE("clients at 30 and 240 frames a second are each rewound to what they drew") {
  for (const int fps : {30, 240}) {
    Bout bout(rules_of("h3", "damage_scale=0 autoaim=false"));
    Puppet& shooter = bout.join(kFiringPoint, {100});
    shooter.local->frame_s = 1.0 / fps;
    add_dummy(bout.stage, downrange(35), Drill::Kind::strafe, {}, 1);
    shooter.aims_at = Part::body;
    bout.run(2);
    shooter.intent.fire = true;
    bout.run(30);
    CHECK(std::ranges::count(bout.reports, false, &BulletReport::seen) > 10);
    CHECK(std::ranges::count(bout.reports, true, &BulletReport::seen) > 50);
    for (const BulletReport& report : bout.reports) CHECK(verdict_of(report, "rewind").hit.has_value() == report.seen);
    CHECK(within(shooter.self().clock().quality().rtt_ms, 100, 2));
  }
}

TEST_CASE("at 200 ms and full thrust a shot leaves the drawn muzzle and never hits its owner") {
  Bout bout(rules_of("h3", "rifle.speed=5 rifle.instant_reach=0 rifle.range=4"));
  Puppet& ship = bout.join(kFiringPoint, {200}, BodyKind::ship);
  bout.run(3);
  ship.intent.move = {1, 1, 1};
  bout.run(2);
  bout.shoot(ship, 0);
  const Vec3 drawn = eye(ship.self().pose());
  const Flight own = ship.all<Fired>().at(0).flight;
  CHECK(glm::distance(own.bullet().muzzle, drawn) < 1e-4F);
  bout.run(3);
  REQUIRE(bout.reports.size() == 3);
  CHECK(glm::distance(verdict_of(bout.reports[0], "none").path_end.value(), own.point_at(4)) < 0.003F);
  for (const BulletReport& report : bout.reports) CHECK_FALSE(report.concerns(ship.self().seat()));
}

TEST_CASE("a bullet keeps the rules that it was fired under") {
  Bout bout(rules_of("h3", "rifle.burst=1 rifle.speed=10 spread_scale=0"));
  Puppet& shooter = bout.join(kFiringPoint);
  const Puppet& target = bout.join(downrange(18));
  shooter.aims_at = Part::body;
  bout.run(2);
  bout.shoot(shooter, 0.2);
  bout.stage.host().change_rules("h2", rules_of("h2", "rifle.damage=50"));
  bout.run(2);
  CHECK(bout.on_host(target).avatar.vitals.shield == 64);
  CHECK(models()[shooter.all<BulletSettled>().at(0).ruling.model].name == "h3");
}

}  // namespace
}  // namespace blueline
