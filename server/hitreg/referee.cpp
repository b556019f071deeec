#include "server/hitreg/referee.hpp"

namespace blueline {
namespace {

/// A victim who has acknowledged nothing for this long is not waited for.
constexpr double kMaxCoverWaitS = 1.5;

/// Whether history still reaches back to the shot. A bullet that flew for seconds gets no detail rather than a wrong
/// one.
bool remembered(const Evidence& evidence, const Court& court) {
  return court.now() - evidence.on_screen.value_or(evidence.fired) < History::kTicks - 1;
}

/// The victim as their own screen had them at `shown`. If they had died by then they did not know it, and ran on.
Pose on_own_screen(const Hit& hit, Tick decided, Moment shown, float tick_s, const History& history) {
  for (Moment at = shown;; at -= 1) {
    Pose pose = history.at(at)[hit.seat];
    if ((!pose.alive || pose.life != hit.life) && at > static_cast<Moment>(decided)) continue;
    pose.position += pose.velocity * (static_cast<float>(shown - at) * tick_s);
    return pose;
  }
}

}  // namespace

Referee::Case& Referee::add_case(Serial number, Evidence evidence, const Court& court) {
  const Bullet& bullet = evidence.bullet;
  BulletReport report{.bullet = number,
                      .shooter = bullet.shooter,
                      .weapon = bullet.weapon_id,
                      .fired = court.history.newest(),
                      .active_model = bullet.rules->hitreg,
                      .verdicts = std::vector<Verdict>(models().size())};
  return cases_.emplace_back(Case{.undecided = (1U << models().size()) - 1,
                                  .evidence = std::move(evidence),
                                  .hearings = std::vector<Hearing>(models().size()),
                                  .report = std::move(report)});
}

void Referee::open(const AcceptedShot& accepted, const Court& court) {
  Case& bullet = add_case(accepted.number, gather_evidence(accepted, court), court);
  bullet.doubt_wu = accepted.doubt_wu;
  const Shot& shot = accepted.shot;
  if (shot.claim) {
    bullet.quarry = {shot.claim->seat, shot.claim->life};
  } else if (shot.lead) {
    bullet.quarry = {shot.lead->target, court.history.at(shot.on_screen)[shot.lead->target].life};
  }
}

void Referee::dismiss(Serial number, Bullet bullet, Reason reason, const Court& court) {
  Case& dismissed = add_case(number, {.bullet = std::move(bullet), .on_screen = tl::unexpected(reason)}, court);
  dismissed.undecided.reset();
  for (Verdict& verdict : dismissed.report.verdicts) verdict.reason = reason;
  dismissed.report.moot = reason == Reason::shooter_dead;
  // It stays open for its claim, which says whether it was seen.
  const Rules& rules = *dismissed.evidence.bullet.rules;
  dismissed.evidence.claim_deadline = court.now() + rules.ticks(rules.max_lag_s);
}

void Referee::hear(Seat shooter, const Claim& claim, const Court& court) {
  for (Case& bullet : cases_) {
    if (bullet.report.shooter != shooter || bullet.report.bullet != claim.bullet || bullet.evidence.claim ||
        bullet.all_decided)
      continue;
    bullet.evidence.claim = check_claim(claim.hit, bullet.evidence, bullet.doubt_wu, court);
    // The bullet may have met someone other than its target. Misses are then explained against that player.
    const bool other_player = !bullet.quarry || (*bullet.evidence.claim && bullet.quarry->seat != claim.hit.seat);
    if (!other_player) continue;
    bullet.quarry = {claim.hit.seat, claim.hit.life};
    for (std::size_t model = 0; model < bullet.hearings.size(); ++model) explain(bullet, model, court);
  }
}

void Referee::forget(Seat shooter) {
  cases_.remove_if([shooter](const Case& bullet) { return bullet.report.shooter == shooter; });
}

void Referee::explain(Case& bullet, std::size_t model, const Court& court) {
  const std::optional<Flight>& flight = bullet.hearings[model].flight;
  if (bullet.quarry && flight && flight->landed() && !flight->hit() && remembered(bullet.evidence, court))
    explain_miss(bullet.report.verdicts[model], *flight, *bullet.quarry, bullet.evidence, court);
}

void Referee::deliberate(Case& bullet, const Court& court) {
  BulletReport& report = bullet.report;
  bullet.all_decided = bullet.evidence.claim || court.now() >= bullet.evidence.claim_deadline;
  for (std::size_t model = 0; (bullet.undecided >> model).any(); ++model) {
    if (!bullet.undecided[model]) continue;
    Hearing& hearing = bullet.hearings[model];
    const std::optional<Verdict> verdict = models()[model].judge(bullet.evidence, court, hearing.flight);
    bullet.all_decided = bullet.all_decided && verdict;
    if (!verdict) continue;

    hearing.decided = court.history.newest();
    bullet.undecided[model] = false;
    bullet.awaits_cover[model] = verdict->hit.has_value();
    report.verdicts[model] = *verdict;
    explain(bullet, model, court);
  }
  if (!bullet.all_decided) return;

  const Scene present = court.history.at(court.now());
  for (const Verdict& verdict : report.verdicts) {
    if (!verdict.hit) continue;
    const Quarry victim{verdict.hit->seat, verdict.hit->life};
    report.moot = report.moot || !victim.lives_in(present);
    if (!bullet.quarry) bullet.quarry = victim;
  }
  report.seen = bullet.evidence.claim.has_value();
  if (!bullet.quarry) return;
  report.moot = report.moot || !bullet.quarry->lives_in(present);
  report.target = bullet.quarry->seat;
}

bool Referee::measure_cover(Case& bullet, const Court& court) {
  const Bullet& fired = bullet.evidence.bullet;
  bool finished = true;
  for (std::size_t model = 0; (bullet.awaits_cover >> model).any(); ++model) {
    if (!bullet.awaits_cover[model]) continue;
    Hearing& hearing = bullet.hearings[model];
    Verdict& verdict = bullet.report.verdicts[model];
    if (!hearing.shown) hearing.shown = court.screens.moment_shown_with(verdict.hit->seat, hearing.decided);
    if (hearing.shown && *hearing.shown <= court.now()) {
      verdict.behind_cover =
          !in_sight(court.solids, fired.muzzle,
                    on_own_screen(*verdict.hit, hearing.decided, *hearing.shown, fired.rules->tick_s(), court.history));
      bullet.awaits_cover[model] = false;
    } else if (court.now() - static_cast<Moment>(hearing.decided) < fired.rules->ticks(kMaxCoverWaitS)) {
      finished = false;
    }
  }
  return finished;
}

void Referee::judge(const Court& court, const Enforce& enforce, const Publish& publish) {
  for (Case& bullet : cases_) {
    if (!bullet.all_decided) deliberate(bullet, court);
  }
  for (Case& bullet : cases_) {
    BulletReport& report = bullet.report;
    if (bullet.sentenced || bullet.undecided[report.active_model]) continue;
    bullet.sentenced = true;
    Verdict verdict = report.verdicts[report.active_model];
    if (!verdict.hit && bullet.quarry && !bullet.quarry->lives_in(court.history.at(court.now())))
      verdict = {Reason::target_gone};
    report.killed = enforce({report.bullet, bullet.evidence.bullet, verdict});
  }
  cases_.remove_if([&](Case& bullet) {
    if (!measure_cover(bullet, court) || !bullet.all_decided) return false;
    BulletReport& report = bullet.report;
    if (bullet.quarry && (report.killed || report.disputed()) && remembered(bullet.evidence, court))
      report.diagram = draw_diagram(*bullet.quarry, bullet.evidence, court);
    report.testimony = testimony_of(bullet.evidence, bullet.quarry, court);
    publish(report);
    return true;
  });
}

}  // namespace blueline
