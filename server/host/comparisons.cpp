#include "server/host/comparisons.hpp"

#include "server/hitreg/model.hpp"

namespace blueline {
namespace {

constexpr int kSendsPerS = 4;

bool same_ballistics(const Rules& a, const Rules& b) {
  // Any rule of a weapon counts, unless it is known to have no bearing on where a bullet goes.
  const auto ballistics = [](WeaponRules weapon) {
    weapon.carried = weapon.headshots = false;
    weapon.damage = weapon.reload_s = weapon.cycle_s = weapon.charge_s = 0;
    weapon.magazine = 0;
    return weapon;
  };
  return std::ranges::equal(a.weapons, b.weapons, {}, ballistics, ballistics) && a.spread_scale == b.spread_scale &&
         a.autoaim == b.autoaim && a.max_lag_s == b.max_lag_s && a.guarded_look_ahead_s == b.guarded_look_ahead_s;
}

Counts fresh_counts(const Edition& edition, const LinkSettings& link) {
  const WeaponRules& first = edition.rules->weapons[0];
  const std::string flight = first.speed_wu_per_s > 0
                                 ? fmt::format("{} wu/s beyond {} wu", first.speed_wu_per_s, first.instant_reach_wu)
                                 : "instant";
  const std::vector<Tally> none(models().size());
  return {fmt::format("{} ({} {}, error to {:.3g}°), my link {}", edition.preset, kWeapons[0].key, flight,
                      error_cap_deg(*edition.rules, 0, first.burst - 1, false), describe(link)),
          none, none, none};
}

}  // namespace

void Comparisons::update(const Roster& roster, const Edition& edition, Tick now, Mail& mail) {
  for (const Participant& player : roster.all()) {
    if (!player.wants_reports()) continue;
    Person& person = people_[player.seat()];
    if (!person.rules || person.link != player.profile->link ||
        (person.rules != edition.rules && !same_ballistics(*person.rules, *edition.rules))) {
      // Passing through other settings on the way to the one that is wanted must not displace the last real counts.
      if (person.rules && person.comparison.current.whole_match[0].bullets > 0 &&
          now - person.since > edition.rules->tick_hz) {
        person.comparison.previous = std::move(person.comparison.current);
        person.previous_since = person.since;
        person.previous_until = now;
      }
      person.comparison.current = fresh_counts(edition, person.link = player.profile->link);
      person.since = now;
      person.changed = true;
    }
    person.rules = edition.rules;
    if (player.profile->wants_comparison && now >= person.next_send && std::exchange(person.changed, false)) {
      mail.send(player.peer, person.comparison);
      person.next_send = now + edition.rules->tick_hz / kSendsPerS;
    }
  }
}

void Comparisons::count(const BulletReport& report) {
  if (report.moot) return;
  for (auto& [seat, person] : people_) {
    std::optional<Counts>& previous = person.comparison.previous;
    const bool is_current = report.fired >= person.since;
    if (!is_current && (!previous || report.fired < person.previous_since || report.fired >= person.previous_until))
      continue;
    Counts& counts = is_current ? person.comparison.current : *previous;
    person.changed = true;
    if (report.lost_trade) {
      ++counts.all_lost_trades;
      counts.own_lost_trades += report.shooter == seat ? 1 : 0;
      continue;
    }
    for (std::size_t model = 0; const Verdict& verdict : report.verdicts) {
      counts.whole_match[model].add(report.seen, verdict);
      if (report.shooter == seat) counts.as_shooter[model].add(report.seen, verdict);
      if (report.concerns(seat))
        counts.as_victim[model].add(report.seen && report.target == seat,
                                    verdict.hit && verdict.hit->seat == seat ? verdict : Verdict{});
      ++model;
    }
  }
}

}  // namespace blueline
