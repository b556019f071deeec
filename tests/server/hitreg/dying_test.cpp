#include "server/lab/witnesses.hpp"
#include "tests/support/bout.hpp"

// What a death does to the bullets that are under way.
namespace blueline {
namespace {

constexpr std::string_view kLethal = "spread_scale=0 autoaim=false rifle.damage=500";

TEST_CASE("the bullets behind a killing one count as they would have had the target lived, under any model") {
  for (const float rtt_ms : {0, 150}) {
    const auto outcomes = [&](const std::string& more) {
      Bout bout(rules_of("h3", fmt::format("{} respawn=0 rifle.speed=60 {}", kLethal, more)));
      Puppet& shooter = bout.join(kFiringPoint, {rtt_ms});
      Puppet& runner = bout.join(Spawn{{24, 2, 0.01F}, 180}, {rtt_ms});
      shooter.aims_at = Part::body;
      bout.run(3);
      runner.intent.move = kLeft;
      bout.run(1);
      bout.shoot(shooter);
      REQUIRE(bout.reports.size() == 3);
      std::vector<Tally> tallies(models().size());
      for (const BulletReport& report : bout.reports) {
        CHECK(report.counts());
        for (std::size_t model = 0; model < tallies.size(); ++model)
          tallies[model].add(report.seen, report.verdicts[model]);
      }
      const int active = bout.stage.game().rules().hitreg;
      CHECK(shooter.self().gunner().counts().by_model[active] == tallies[active]);
      CHECK(shooter.all<HitConfirmed>().size() == (bout.kills.empty() ? 3 : 1));
      return tallies;
    };
    const std::vector<Tally> unharmed = outcomes("damage_scale=0");
    CHECK(unharmed[2] == Tally{3, 3, 3});
    for (const std::string model : {"h2", "h3"}) CHECK(outcomes("hitreg=" + model) == unharmed);
  }
}

TEST_CASE("a ghost does not shield a living player who stands behind") {
  // At 120 ms the shots are clamped.
  for (const auto& [model, rtt_ms] :
       {std::pair("none", 0.0F), {"h2", 0}, {"h3", 0}, {"rewind", 0}, {"guarded", 0}, {"h2", 120}}) {
    Bout bout(rules_of("h3", fmt::format("{} max_lag=0.1 rifle.burst=2 rifle.burst_gap=0.3 rifle.speed=30 hitreg={}",
                                         kLethal, model)));
    Puppet& shooter = bout.join(kFiringPoint, {rtt_ms});
    bout.join(downrange(18));
    const Puppet& behind = bout.join(downrange(22));
    bout.run(2);
    bout.shoot(shooter);
    REQUIRE(bout.kills.size() == 2);
    const BulletReport& second = bout.reports.at(1);
    CHECK((second.seen && second.killed));
    CHECK(second.target == behind.self().seat());
    for (const Verdict& verdict : second.verdicts) CHECK(verdict.hit.value().seat == behind.self().seat());
  }
}

TEST_CASE("a bullet that is in flight when the map changes is judged on its own map") {
  Bout bout(rules_of("h3", pure_and("rifle.burst=1 rifle.speed=30")));
  Puppet& shooter = bout.join(kFiringPoint, {200});
  bout.join(downrange(18), {200});
  bout.run(3);
  bout.shoot(shooter, 0.45);
  bout.stage.host().change_map(proving_ground({{Bounds{{9, -2, 0}, {10, 2, 2}}}}));
  bout.run(2);
  for (const Verdict& verdict : bout.reports.at(0).verdicts) CHECK((verdict.hit && !verdict.behind_cover));
}

TEST_CASE("a shot from a player who is dead on the host is a lost trade, and nothing else") {
  Bout bout(rules_of("h2", fmt::format("{} rifle.burst=1", kLethal)));
  Puppet& quick = bout.join(kFiringPoint);
  Puppet& late = bout.join(downrange(10), {200});
  late.player().profile().wants_comparison = true;
  quick.aims_at = late.aims_at = Part::body;
  bout.run(3);
  quick.intent.fire = true;
  bout.shoot(late);
  const auto trade = std::ranges::find(bout.reports, late.self().seat(), &BulletReport::shooter);
  REQUIRE(trade != bout.reports.end());
  CHECK((trade->lost_trade && !trade->moot && !trade->counts()));
  CHECK(trade->target == quick.self().seat());
  CHECK(sentence(true, trade->verdicts[0]) == "lost trade: the shooter was already dead");
  CHECK(late.self().gunner().counts().lost_trades == 1);
  CHECK(late.self().gunner().counts().by_model[1] == Tally{});
  CHECK(late.player().comparison().current.own_lost_trades == 1);
  CHECK(bout.stage.game().totals().lost_trades == 1);
}

TEST_CASE("a victim who is killed after running behind a wall on their own screen is counted as behind cover") {
  for (const float victim_rtt_ms : {0, 300}) {
    Bout bout(rules_of("h2", fmt::format("{} rifle.burst=1", kLethal)),
              proving_ground({{Bounds{{9, -6, 0}, {9.2F, 0, 2}}}}));
    const Witnesses witnesses(bout.stage);
    Puppet& shooter = bout.join(kFiringPoint);
    Puppet& runner = bout.join(Spawn{{10, 2, 0.01F}, 180}, {victim_rtt_ms});
    shooter.aims_at = Part::body;
    bout.run(3);
    runner.intent.move = kLeft;
    shooter.script = [](const Presence& self, Intent& intent) {
      intent.fire = opponent(self) && opponent(self)->position.y < 0.25F && self.gunner().bullets_fired() == 0;
    };
    bout.run(3);
    const BulletReport& report = bout.reports.at(0);
    REQUIRE((report.killed && report.counts()));
    CHECK(verdict_of(report, "h2").behind_cover == (victim_rtt_ms > 0));
    CHECK(verdict_of(report, "h2").estimated_behind_cover == (victim_rtt_ms > 0));
  }
}

}  // namespace
}  // namespace blueline
