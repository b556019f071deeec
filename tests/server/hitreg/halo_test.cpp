#include "tests/support/bout.hpp"

namespace blueline {
namespace {

Rules single_shots() { return rules_of("h3", pure_and("rifle.burst=1")); }

/// A shooter at 100 ms who leads a runner crossing at this range.
struct Crossing : Bout {
  explicit Crossing(float range_wu, std::span<const Bounds> walls = {})
      : Bout(single_shots(), proving_ground(walls)), runner(join(Spawn{{range_wu, 2, 0.01F}, 180})) {
    shooter.aims_at = Part::body;
    run(3);
    runner.intent.move = kLeft;
    run(1);
  }

  const BulletReport& fire() {
    shoot(shooter);
    REQUIRE(reports.size() == 1);
    return reports[0];
  }

  Puppet& shooter = join(kFiringPoint, {100});
  Puppet& runner;
};

std::function<void(Input&)> on_claims(std::function<void(Claim&)> edit) {
  return [edit = std::move(edit)](Input& input) {
    for (Action& action : input.actions) {
      if (Claim* claim = std::get_if<Claim>(&action)) edit(*claim);
    }
  };
}

TEST_CASE("a led h3 bullet hits a steady runner at 18 wu, although the raw aim misses on the host") {
  Crossing crossing(18);
  const BulletReport& report = crossing.fire();
  CHECK(report.seen);
  CHECK(verdict_of(report, "h3").reason == Reason::recreated);
  CHECK(verdict_of(report, "none").reason == Reason::target_moved_on);
  REQUIRE(report.diagram.has_value());
  CHECK(within(report.diagram->lead_wu->y, -2 * 12 / 180.0, 0.01));
}

TEST_CASE("h3 denies a led shot when the target reverses, and h2 grants it") {
  Crossing crossing(30);
  std::optional<Tick> reversed;
  crossing.runner.intent.move = -kLeft;
  crossing.shooter.script = [&](const Presence& self, Intent& intent) {
    if (!reversed && crossing.on_host(crossing.runner).avatar.body.velocity.y > -1.99F)
      reversed = crossing.stage.game().now() - 1;
    intent.fire = reversed && self.clock().view_moment() >= static_cast<Moment>(*reversed) - 0.5 &&
                  self.gunner().bullets_fired() == 0;
  };
  crossing.run(2);
  REQUIRE(crossing.reports.size() == 1);
  const BulletReport& report = crossing.reports[0];
  CHECK(verdict_of(report, "h2").reason == Reason::claim_granted);
  CHECK(verdict_of(report, "rewind").hit.has_value());
  CHECK(verdict_of(report, "h3").reason == Reason::target_reversed);
  CHECK(sentence(true, verdict_of(report, "h3")).starts_with("denied: the target reversed; the bullet passed 0."));
  CHECK(sentence(true, verdict_of(report, "h3")).ends_with("wu to the right"));
  CHECK(crossing.shooter.all<BulletSettled>().at(0).denied());
}

TEST_CASE("within instant reach h3 grants the claim") {
  Crossing crossing(5);
  const BulletReport& report = crossing.fire();
  CHECK(verdict_of(report, "h3").reason == Reason::claim_granted);
  CHECK_FALSE(verdict_of(report, "none").hit.has_value());
}

TEST_CASE("within instant reach the host's own h3 bullet hits nobody") {
  Crossing crossing(5);
  crossing.shooter.tamper = on_shots([](WeaponUse& use) { use.shot.claim.reset(); });
  CHECK(verdict_of(crossing.fire(), "h3").reason == Reason::target_too_near);
}

TEST_CASE("falsifying or dropping claims from beyond instant reach changes no h3 verdict") {
  const auto verdicts = [](const std::function<void(Input&)>& tamper) {
    Bout bout(rules_of("h3", "damage_scale=0"));
    Puppet& shooter = bout.join(kFiringPoint, {100});
    add_dummy(bout.stage, downrange(18), Drill::Kind::strafe, {}, 1);
    shooter.aims_at = Part::body;
    shooter.tamper = tamper;
    shooter.intent.fire = true;
    bout.run(20);
    std::vector<std::pair<Serial, bool>> rulings;
    for (const BulletSettled& bullet : shooter.all<BulletSettled>())
      rulings.emplace_back(bullet.ruling.bullet, bullet.ruling.verdict.hit.has_value());
    return rulings;
  };
  const auto honest = verdicts({});
  CHECK(std::ranges::count(honest, true, &std::pair<Serial, bool>::second) > 20);
  CHECK(std::ranges::count(honest, false, &std::pair<Serial, bool>::second) > 10);
  CHECK(verdicts(on_claims([](Claim& claim) { claim.hit.part = Part::head; })) == honest);
  CHECK(verdicts(on_claims([](Claim& claim) { claim.bullet += 1000; })) == honest);
  for (const float claimed_wu : {3, 18}) {
    CHECK(verdicts(on_shots([=](WeaponUse& use) {
            use.shot.claim = Hit{use.shot.lead ? use.shot.lead->target : Seat{1}, 1, Part::head, {claimed_wu, 0, 0.7F}};
          })) == honest);
  }
}

TEST_CASE("a false claim is refused with its reason") {
  const auto reason = [](const std::function<void(Claim&)>& edit) {
    Crossing crossing(18);
    crossing.shooter.tamper = on_claims(edit);
    return verdict_of(crossing.fire(), "h2").reason;
  };
  CHECK(reason([](Claim&) {}) == Reason::claim_granted);
  CHECK(reason([](Claim& c) { c.hit.part = Part::head; }) == Reason::not_on_target);
  CHECK(reason([](Claim& c) { c.hit.point.y += 0.5F; }) == Reason::not_on_target);
  CHECK(reason([](Claim& c) {
          c.hit = {c.hit.seat, c.hit.life, Part::head, {18, c.hit.point.y, 0.7F}};
        }) == Reason::off_the_path);
  CHECK(reason([](Claim& c) { c.hit.point.x = 70; }) == Reason::out_of_range);
  CHECK(reason([](Claim& c) { c.hit.seat = 9; }) == Reason::no_such_target);
  CHECK(reason([](Claim& c) { c.hit.seat = 1 - c.hit.seat; }) == Reason::no_such_target);
  CHECK(reason([](Claim& c) { c.bullet += 1; }) == Reason::no_claim);
}

TEST_CASE("a false lead or moment is refused with its reason") {
  const auto reason = [](const std::function<void(WeaponUse&)>& edit) {
    Crossing crossing(18);
    crossing.shooter.tamper = on_shots(edit);
    return verdict_of(crossing.fire(), "h3").reason;
  };
  CHECK(reason([](WeaponUse& use) { use.shot.lead->offset_wu.z += 0.35F; }) == Reason::lead_off_aim);
  CHECK(reason([](WeaponUse& use) { use.shot.lead->target = 9; }) == Reason::no_such_target);
  CHECK(reason([](WeaponUse& use) { use.shot.on_screen -= 18; }) == Reason::moment_unfit);
  CHECK(reason([](WeaponUse& use) { use.shot.on_screen += 60; }) == Reason::moment_unfit);
  CHECK(reason([](WeaponUse& use) { use.shot.aim = bend_towards(use.shot.aim, kLeft, 10); }) == Reason::bent_too_far);
}

TEST_CASE("a claim and a lead through a wall are refused") {
  Bout bout(single_shots(), proving_ground({{Bounds{{9, -2, 0}, {10, 2, 2}}}}));
  Puppet& shooter = bout.join(kFiringPoint, {100});
  const Puppet& hidden = bout.join(downrange(18));
  shooter.aims_at = Part::body;
  bout.run(2);
  const Pose target = hidden.self().pose();
  const Seat seat = hidden.self().seat();
  shooter.tamper = on_shots([&](WeaponUse& use) {
    use.shot.lead = Lead{seat};
    use.shot.claim = Hit{seat, target.life, Part::body, centre(target) - kForward * kTorsoRadiusWu};
  });
  bout.shoot(shooter);
  CHECK(verdict_of(bout.reports.at(0), "h2").reason == Reason::out_of_sight);
  CHECK(verdict_of(bout.reports.at(0), "h3").reason == Reason::out_of_sight);
}

TEST_CASE("with instant bullets h2 and h3 coincide") {
  Bout bout(rules_of("h2", "damage_scale=0"));
  Puppet& shooter = bout.join(kFiringPoint, {100});
  add_dummy(bout.stage, downrange(30), Drill::Kind::strafe, {}, 1);
  shooter.aims_at = Part::head;
  shooter.intent.fire = true;
  bout.run(15);
  REQUIRE(bout.reports.size() > 50);
  for (const BulletReport& report : bout.reports)
    CHECK(verdict_of(report, "h2").hit.has_value() == verdict_of(report, "h3").hit.has_value());
}

TEST_CASE("a shot names the player whom it will hit, not one behind whose centre is nearer in angle") {
  Bout bout(single_shots());
  Puppet& shooter = bout.join(kFiringPoint);
  const Puppet& near = bout.join(downrange(10));
  bout.join(Spawn{{30, 0.3F, 0.01F}, 180});
  bout.run(2);
  bout.shoot(shooter);
  CHECK(bout.reports.at(0).target == near.self().seat());
  CHECK(verdict_of(bout.reports.at(0), "h3").hit->part == Part::head);
}

}  // namespace
}  // namespace blueline
