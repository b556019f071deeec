#include "server/lab/duel.hpp"

#include "server/lab/ground.hpp"
#include "server/lab/rig.hpp"
#include "server/lab/udp_guest.hpp"
#include "server/lab/witnesses.hpp"
#include "shared/os/clock.hpp"

namespace blueline {
namespace {

/// Clocks settle before anyone fires.
constexpr double kWarmUpS = 3;
constexpr double kGiveUpS = 60;

Result<DuelResult> run_every_peek(DuelSetup setup) {
  DuelResult result;
  for (setup.rules.hitreg = 0; setup.rules.hitreg < std::ssize(models()); ++setup.rules.hitreg) {
    if (const Result<> played = run_peek(setup, result); !played) return fail(played);
  }
  return result;
}

}  // namespace

std::vector<std::string> scenario_assignments(const Scenario& scenario) {
  return {"spread_scale=0", "autoaim=false",
          scenario.manner == Scenario::Manner::peek ? "respawn=0.3" : "damage_scale=0"};
}

MapPtr duel_ground(const DuelSetup& setup) {
  if (setup.scenario.drill != Drill::Kind::cover) return proving_ground();
  return proving_ground({{Bounds{{setup.range_wu - 0.5F, -4, 0}, {setup.range_wu - 0.3F, 0, 2}}}});
}

Result<DuelResult> run_duel(const DuelSetup& setup) {
  if (const Result<> possible = check_range(setup.rules, setup.scenario.weapon, setup.range_wu); !possible)
    return fail(possible);
  if (setup.scenario.manner == Scenario::Manner::peek)
    return setup.over_udp ? fail("the scenario peek runs in virtual time only") : run_every_peek(setup);

  Random random(setup.seed);
  const double start_s = setup.over_udp ? steady_now_s() : 0;
  Stage stage(endless_match(duel_ground(setup), setup.rules, random.bits()), start_s);
  const Witnesses witnesses(stage);
  const Player& victim =
      add_dummy(stage, downrange(setup.range_wu), setup.scenario.drill, setup.victim_link, random.bits()).player;
  DuelResult result;
  Marksman marksman(setup.scenario, random.bits());
  const PlayerConfig shooter{.role = Role::bot, .profile = {.link = setup.link}, .maps = store_of(stage.game().map())};
  const Driver shoot = [&](Player& player) {
    if (stage.now_s() <= start_s + kWarmUpS) return player.act({});
    player.act(marksman.think(player.presence()));
    result.rtt.sample(player);
    result.victim_rtt.sample(victim);
  };
  Result<std::unique_ptr<UdpGuest>> guest;
  if (setup.over_udp) {
    guest = UdpGuest::join(stage, shooter, shoot);  // at the ground's only spawn point, which is the firing point
  } else {
    stage.add(shooter, shoot, Reservation{Role::bot, kFiringPoint});
  }
  if (!guest) return fail(guest);

  std::uint64_t counted = 0;
  double counted_at_s = start_s;
  stage.game().observer().on_report = [&](const BulletReport& report) {
    if (counted == setup.bullets) return;
    result.counts.add(report, cluster_of(report.fired, setup.rules.tick_hz));
    result.clamped += report.testimony.clamped ? 1 : 0;
    if (!report.counts()) return;
    ++counted;
    counted_at_s = stage.now_s();
  };
  while (counted < setup.bullets) {
    if (stage.now_s() - counted_at_s > kGiveUpS)
      return fail("no bullet was judged in {} simulated seconds; this link or these rules leave the shooter no shot",
                  kGiveUpS);
    if (!*guest) {
      stage.step();
    } else if (const Result<> stepped = (*guest)->step(); !stepped) {
      return fail(stepped);
    }
  }
  result.simulated_s = stage.now_s() - start_s;
  return result;
}

}  // namespace blueline
