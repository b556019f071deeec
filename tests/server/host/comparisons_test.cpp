#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("the comparison counts each side's bullets, and restarts when the link or the ballistics change") {
  Bout bout(rules_of("h3", kPure));
  Puppet& shooter = bout.join(kFiringPoint, {100});
  Puppet& victim = bout.join(downrange(18));
  for (const Puppet* puppet : {&shooter, &victim}) puppet->player().profile().wants_comparison = true;
  shooter.aims_at = Part::body;
  bout.run(2);
  bout.shoot(shooter);
  const Comparison& mine = shooter.player().comparison();
  const std::vector three_hits(models().size(), Tally{3, 3, 3});
  CHECK(mine.current.as_shooter == three_hits);
  CHECK(mine.current.whole_match == three_hits);
  CHECK(mine.current.as_victim[0].bullets == 0);
  CHECK(victim.player().comparison().current.as_victim == three_hits);
  CHECK(mentions(mine.current.conditions, "100 ms"));

  bout.stage.host().change_rules("h3", rules_of("h3", pure_and("hitreg=h2")));
  bout.run(1);
  CHECK_FALSE(mine.previous.has_value());

  bout.shoot(shooter, 0.4);
  shooter.player().profile().link.rtt_ms = 50;
  bout.run(2);
  CHECK(mine.previous.value().as_shooter[0].bullets == 6);
  CHECK(mine.current.as_shooter[0].bullets == 0);
  CHECK(victim.player().comparison().current.as_victim[0].bullets == 6);

  bout.stage.host().change_rules("h2", rules_of("h2", kPure));
  bout.run(1);
  CHECK(mentions(victim.player().comparison().current.conditions, "instant"));
  CHECK(victim.player().comparison().previous.value().as_victim[0].bullets == 6);
}

TEST_CASE("the victim gets the diagram of the bullet that killed them") {
  Bout bout(rules_of("h3", "rifle.damage=500 rifle.burst=1"));
  Puppet& shooter = bout.join(kFiringPoint, {100});
  const Puppet& victim = bout.join(downrange(12));
  shooter.aims_at = Part::body;
  bout.run(2);
  bout.shoot(shooter);
  const BulletReport report = victim.all<BulletReport>().at(0);
  CHECK(report.killed);
  CHECK(within(report.diagram.value().as_seen.position.x, 12, 0.01));
}

}  // namespace
}  // namespace blueline
