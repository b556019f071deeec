#include "shared/bot/steering.hpp"
#include "tests/support/bout.hpp"

// How far back the host goes, and how much it lets a client's word differ from history.
namespace blueline {
namespace {

TEST_CASE("a player beyond max_lag hits a standing target, and a runner by leading the rest, and is told how much") {
  for (const float range_wu : {5, 18}) {
    const auto fire = [&](bool runs, bool leads_the_rest) {
      Bout bout(rules_of("h3", pure_and("rifle.burst=1")));
      Puppet& shooter = bout.join(kFiringPoint, {700});
      Puppet& target = bout.join(Spawn{{range_wu, 3, 0.01F}, 180});
      shooter.script = [&](const Presence& self, Intent& intent) {
        std::optional<Pose> pose = opponent(self);
        if (!pose) return;
        if (leads_the_rest) pose->position += pose->velocity * self.excess_lag_s();
        intent.turn_deg = turn_towards(self, led_aim(self, *pose, Part::body));
      };
      bout.run(6);
      if (runs) target.intent.move = kLeft;
      bout.run(1.5);
      CHECK(within(shooter.self().excess_lag_s(), 0.25, 0.03));
      CHECK(target.self().excess_lag_s() == 0);
      bout.shoot(shooter, 3);
      return bout.reports.at(0);
    };
    const BulletReport standing = fire(false, false);
    const BulletReport unled = fire(true, false);
    const BulletReport led = fire(true, true);
    for (const std::string_view model : {"h2", "h3", "rewind", "guarded"}) {
      CAPTURE(model);
      CHECK(verdict_of(standing, model).hit.has_value());
      CHECK(verdict_of(led, model).hit.has_value());
      CHECK(verdict_of(unled, model).reason == Reason::beyond_max_lag);
    }
    CHECK((unled.seen && unled.testimony.clamped && unled.testimony.target));
    CHECK(within(unled.testimony.lag_s, 0.75, 0.03));
  }
}

TEST_CASE("on a perfect link, a claim on a head that the bullet passed by a hundredth of a unit or more is refused") {
  const auto claims_head = [](float beside_wu, float reach_out_wu) {
    Bout bout(rules_of("h2", pure_and("rifle.burst=1")));
    Puppet& cheat = bout.join(kFiringPoint);
    const Puppet& target = bout.join(downrange(10));
    bout.run(2);
    const Pose pose = target.self().pose();
    cheat.tamper = on_shots([&](WeaponUse& use) {
      use.shot.aim = unit(eye(pose) + kUp * (kHeadRadiusWu + beside_wu) - eye(cheat.self().pose()));
      use.shot.claim =
          Hit{target.self().seat(), pose.life, Part::head, eye(pose) + kUp * (kHeadRadiusWu + reach_out_wu)};
    });
    bout.shoot(cheat);
    return verdict_of(bout.reports.at(0), "h2").hit.has_value();
  };
  CHECK(claims_head(0, 0));
  for (const float reach_out_wu : {0.0F, 0.003F, 0.006F, 0.012F}) CHECK_FALSE(claims_head(0.012F, reach_out_wu));
}

TEST_CASE("an honest claim is not refused on a link that loses a fifth of the snapshots, in runs") {
  Bout bout(rules_of("h2", pure_and("foot.acceleration=20")));
  Puppet& shooter = bout.join(kFiringPoint, {60, 0, 20, 3});
  add_dummy(bout.stage, downrange(10), Drill::Kind::strafe, {}, 1);
  shooter.aims_at = Part::head;
  shooter.intent.fire = true;
  bout.run(120);
  Tally tally;
  for (const BulletReport& report : bout.reports) tally.add(report.seen, verdict_of(report, "h2"));
  CHECK(tally.seen > 300);
  CHECK(percent(tally.denied, tally.seen) < 1);
}

}  // namespace
}  // namespace blueline
