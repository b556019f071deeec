#include "server/hitreg/referee.hpp"

namespace blueline {
namespace {

/// A victim who has acknowledged nothing for this long is not waited for.
constexpr double kMaxCoverWaitS = 2.5;

/// Whether history still reaches back to the shot. A bullet that flew for seconds gets no detail rather than a wrong
/// one.
bool remembered(const Evidence& evidence, const Court& court) {
  return court.now() - evidence.drawn < History::kTicks - 1;
}

/// The victim as their own screen had them at `shown`. After a teleport, they are taken to have run on.
Pose on_own_screen(const Hit& hit, Tick decided, Moment shown, float tick_s, const HistoryView& history) {
  for (Moment at = shown;; at -= 1) {
    Pose pose = history.at(at)[hit.seat];
    if ((!pose.alive || pose.life != hit.life) && at > static_cast<Moment>(decided)) continue;
    pose.position += pose.velocity * (static_cast<float>(shown - at) * tick_s);
    return pose;
  }
}

/// How far the shooter's own bullet has got, in the time of the world that it flies through.
Moment on_screen_now(const Evidence& evidence, const Court& court) {
  return *evidence.on_screen + (court.now() - evidence.fired);
}

/// What a stand-in that has landed claims for a clamped shot.
Checked<Hit> clamped_claim(const Flight& stand_in) {
  if (!stand_in.hit()) return tl::unexpected(Reason::beyond_max_lag);
  return *stand_in.hit();
}

}  // namespace

void Referee::observe(const WorldTick& world) {
  history_.record(world.tick) = world.frame;
  for (const std::shared_ptr<const Track>& ghost : screens_.advance(world)) {
    for (Case& bullet : cases_) bullet.ghosts.push_back(ghost);
  }
}

void Referee::take(const TakenShot& taken) {
  const Shot& shot = taken.shot;
  Case& bullet =
      cases_.emplace_back(Case{.evidence = gather_evidence(taken, {history_, screens_.map()->solids, screens_}),
                               .map = screens_.map(),
                               .own_claim = shot.claim,
                               .hearings = std::vector<Hearing>(models().size()),
                               .report = {.bullet = taken.number,
                                          .shooter = taken.bullet.shooter,
                                          .weapon = taken.bullet.weapon_id,
                                          .fired = history_.newest(),
                                          .active_model = taken.bullet.rules->hitreg,
                                          .seen = shot.claim.has_value(),
                                          .verdicts = std::vector<Verdict>(models().size())}});
  if (shot.claim) {
    bullet.quarry = {shot.claim->seat, shot.claim->life};
  } else if (shot.lead) {
    bullet.quarry = {shot.lead->target, history_.at(shot.on_screen)[shot.lead->target].life};
  }
  bullet.report.moot = bullet.quarry && !bullet.quarry->lives_in(present());
  // A refused shot stays open only for its claim, which says whether it was seen.
  for (std::size_t model = 0; model < models().size(); ++model) {
    bullet.undecided[model] = !taken.refusal;
    if (taken.refusal) bullet.report.verdicts[model].reason = *taken.refusal;
  }
}

void Referee::take(const HeardClaim& heard) {
  for (Case& bullet : cases_) {
    const BulletReport& report = bullet.report;
    if (report.shooter != heard.shooter || report.bullet != heard.claim.bullet || bullet.own_claim) continue;
    bullet.own_claim = heard.claim.hit;
    if (!report.seen && !bullet.all_decided) believe_own_claim(bullet);
  }
}

void Referee::believe_own_claim(Case& bullet) const {
  Evidence& evidence = bullet.evidence;
  if (!evidence.clamped()) evidence.claim = check_claim(*bullet.own_claim, evidence, court(bullet));
  note_seen(bullet, *bullet.own_claim, evidence.clamped() || evidence.claim->has_value());
}

void Referee::take(const Departure& departure) {
  cases_.remove_if([&](const Case& bullet) { return bullet.report.shooter == departure.seat; });
}

void Referee::note_seen(Case& bullet, const Hit& hit, bool believed) const {
  bullet.report.seen = true;
  // The bullet may have met someone other than its target. Misses are then explained against that player.
  if (bullet.quarry && (!believed || bullet.quarry->seat == hit.seat)) return;
  bullet.quarry = {hit.seat, hit.life};
  for (std::size_t model = 0; model < bullet.hearings.size(); ++model) explain(bullet, model);
}

// The shooter cannot speak for a bullet in two cases. If it was clamped, their screen showed another moment than the
// one that counts. If its target died on their screen while it flew, it met nobody there; yet a model that hits the
// ghost has granted no phantom. The stand-in keeps the pace of the shooter's own, so its claim is no earlier.
void Referee::fly_stand_in(Case& bullet) const {
  Evidence& evidence = bullet.evidence;
  if (evidence.claim || !evidence.on_screen || (bullet.ghosts.empty() && !evidence.clamped())) return;
  const Court lived_on = with_ghosts(bullet);
  if (!bullet.stand_in) bullet.stand_in.emplace(evidence.bullet, evidence.aim, *evidence.on_screen, lived_on.solids);
  Flight& flight = *bullet.stand_in;
  if (flight.landed() || !flight.advance(lived_on.history, on_screen_now(evidence, lived_on))) return;

  const std::optional<Hit>& hit = flight.hit();
  const Moment landed = flight.start() + evidence.bullet.ticks_to(flight.flown_wu());
  if (evidence.clamped()) {
    evidence.claim = clamped_claim(flight);
    evidence.claim_is_instant = hit && landed == flight.start();
  } else if (hit && !Quarry{hit->seat, hit->life}.lives_in(history_.at(landed))) {
    evidence.claim = *hit;
    bullet.seen_on_ghost = true;
    note_seen(bullet, *hit, true);
  }
}

void Referee::explain(Case& bullet, std::size_t model) const {
  const std::optional<Flight>& flight = bullet.hearings[model].flight;
  if (bullet.quarry && flight && flight->landed() && !flight->hit() && remembered(bullet.evidence, court(bullet)))
    explain_miss(bullet.report.verdicts[model], *flight, *bullet.quarry, bullet.evidence, with_ghosts(bullet));
}

void Referee::deliberate(Case& bullet) const {
  fly_stand_in(bullet);
  const Court lived_on = with_ghosts(bullet);
  BulletReport& report = bullet.report;
  for (std::size_t model = 0; (bullet.undecided >> model).any(); ++model) {
    if (!bullet.undecided[model]) continue;
    Hearing& hearing = bullet.hearings[model];
    const std::optional<Verdict> verdict = models()[model].judge(bullet.evidence, lived_on, hearing.flight);
    if (!verdict) continue;

    hearing.decided = history_.newest();
    bullet.undecided[model] = false;
    bullet.awaits_cover[model] = verdict->hit.has_value();
    report.verdicts[model] = *verdict;
    explain(bullet, model);
  }
  bullet.all_decided = bullet.undecided.none() && (report.seen || lived_on.now() >= bullet.evidence.claim_deadline);
  if (!bullet.all_decided) return;

  for (const Verdict& verdict : report.verdicts) {
    if (verdict.hit && !bullet.quarry) bullet.quarry = {verdict.hit->seat, verdict.hit->life};
  }
  if (bullet.quarry) report.target = bullet.quarry->seat;
  report.lost_trade = !report.moot && is_lost_trade(report.seen, report.verdicts[report.active_model]);
}

std::optional<Verdict> Referee::judge_without_ghosts(Case& bullet) const {
  const Court real_world = court(bullet);
  Evidence real = bullet.evidence;
  if (bullet.seen_on_ghost) {
    real.claim.reset();
    if (bullet.own_claim) real.claim = check_claim(*bullet.own_claim, real, real_world);
  } else if (real.clamped()) {
    Flight stand_in(real.bullet, real.aim, *real.on_screen, real_world.solids);
    real.claim.reset();
    if (stand_in.advance(history_, on_screen_now(real, real_world))) real.claim = clamped_claim(stand_in);
  }
  return models()[bullet.report.active_model].judge(real, real_world, bullet.past_ghosts);
}

void Referee::start_again(Case& bullet) const {
  if (bullet.seen_on_ghost || bullet.evidence.clamped()) bullet.evidence.claim.reset();
  if (bullet.seen_on_ghost) bullet.report.seen = false;
  bullet.stand_in.reset();
  bullet.ghosts.clear();
  bullet.past_ghosts.reset();
  bullet.seen_on_ghost = false;
  bullet.all_decided = false;
  bullet.awaits_cover.reset();
  bullet.hearings.assign(models().size(), {});
  for (std::size_t model = 0; model < models().size(); ++model) bullet.undecided[model] = true;
  if (bullet.own_claim && !bullet.report.seen) believe_own_claim(bullet);
}

void Referee::pass_sentence(Case& bullet, const Listeners& listeners) const {
  BulletReport& report = bullet.report;
  const Verdict& verdict = report.verdicts[report.active_model];
  const std::optional<Quarry> target = verdict.hit ? Quarry{verdict.hit->seat, verdict.hit->life} : bullet.quarry;
  const bool target_dead = target && !target->lives_in(present());
  const bool may_have_met_ghost = verdict.hit ? target_dead : verdict.reason == Reason::target_in_cover;
  if (may_have_met_ghost && !bullet.ghosts.empty()) {
    const std::optional<Verdict> real = judge_without_ghosts(bullet);
    if (!real) return;
    if (real->hit && Quarry{real->hit->seat, real->hit->life}.lives_in(present())) return start_again(bullet);
  }
  // Nothing is at stake now, so the sentence can wait until it is known what the shooter would have seen.
  if (target_dead && !report.moot && !bullet.all_decided) return;
  bullet.sentenced = true;
  report.killed = listeners.enforce(
      {report.bullet, bullet.evidence.bullet, verdict, report.moot, target_dead, bullet.seen_on_ghost});
}

bool Referee::measure_cover(Case& bullet, const Witness& witness) const {
  const Bullet& fired = bullet.evidence.bullet;
  const Court lived_on = with_ghosts(bullet);
  bool finished = true;
  for (std::size_t model = 0; (bullet.awaits_cover >> model).any(); ++model) {
    if (!bullet.awaits_cover[model]) continue;
    Hearing& hearing = bullet.hearings[model];
    Verdict& verdict = bullet.report.verdicts[model];
    if (!hearing.shown) hearing.shown = screens_.moment_shown_with(verdict.hit->seat, hearing.decided);
    if (hearing.shown && *hearing.shown <= lived_on.now()) {
      const Pose victim =
          on_own_screen(*verdict.hit, hearing.decided, *hearing.shown, fired.rules->tick_s(), lived_on.history);
      verdict.estimated_behind_cover = !in_sight(lived_on.solids, fired.muzzle, victim);
      const std::optional<bool> own_word =
          witness ? witness(*verdict.hit, hearing.decided, fired.muzzle) : std::nullopt;
      verdict.behind_cover = own_word.value_or(verdict.estimated_behind_cover);
      bullet.awaits_cover[model] = false;
    } else if (lived_on.now() - static_cast<Moment>(hearing.decided) < fired.rules->ticks(kMaxCoverWaitS)) {
      finished = false;
    }
  }
  return finished;
}

void Referee::judge(std::span<const RefereeEvent> events, const Listeners& listeners) {
  for (const RefereeEvent& event : events) std::visit([this](const auto& kind) { take(kind); }, event);
  for (Case& bullet : cases_) {
    if (!bullet.all_decided) deliberate(bullet);
  }
  for (Case& bullet : cases_) {
    if (!bullet.sentenced && !bullet.undecided[bullet.report.active_model]) pass_sentence(bullet, listeners);
  }
  cases_.remove_if([&](Case& bullet) {
    if ((bullet.awaits_cover.any() && !measure_cover(bullet, listeners.witness)) || !bullet.all_decided ||
        !bullet.sentenced)
      return false;
    BulletReport& report = bullet.report;
    if (bullet.quarry && (report.killed || report.disputed()) && remembered(bullet.evidence, court(bullet)))
      report.diagram = draw_diagram(*bullet.quarry, bullet.evidence, with_ghosts(bullet));
    report.testimony = testimony_of(bullet.evidence, bullet.quarry, court(bullet));
    listeners.publish(report);
    return true;
  });
}

}  // namespace blueline
