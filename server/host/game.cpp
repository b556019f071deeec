#include "server/host/game.hpp"

#include "server/match/spawning.hpp"
#include "shared/protocol/fields.hpp"

namespace blueline {
namespace {

constexpr int kScoreboardEveryS = 4;
constexpr double kDummyRespawnS = 1;

}  // namespace

Game::Game(MapPtr map, Edition rules, std::uint64_t seed, Mail& mail)
    : map_(std::move(map)),
      rules_(std::move(rules)),
      mail_(mail),
      now_(rules_.newest().from),
      random_(seed),
      match_(now_, this->rules().teams),
      world_(this->rules().tick_hz) {}

Participant& Game::join(PeerId peer, const Standing& standing, std::uint64_t spread_seed, Serial first_action) {
  Participant& player = roster_.add(peer, standing, spread_seed, first_action);
  if (standing.team == 0) Match::assign_team(player.standing, contenders_, rules());
  if (standing.role != Role::dummy) contenders_.push_back(&player.standing);
  totals_.players_peak = std::max(totals_.players_peak, static_cast<int>(contenders_.size()));
  standings_changed();
  return player;
}

void Game::leave(Seat seat) {
  std::erase(contenders_, &roster_.find(seat)->standing);
  roster_.remove(seat);
  departures_.push_back({seat});
  std::erase_if(missiles_, [seat](const Missile& missile) { return missile.bullet().shooter == seat; });
  comparisons_.forget(seat);
  standings_changed();
}

void Game::set_profile(Participant& player, const Profile& profile) {
  Standing& standing = player.standing;
  if (standing.link != profile.link || standing.spectating != profile.spectating) standings_changed();
  standing.link = profile.link;
  standing.ping_ms = profile.ping_ms;
  const BodyKind body = blind_ && player.profile ? player.profile->body : profile.body;
  player.profile = profile;
  player.profile->body = body;
  if (std::exchange(standing.spectating, profile.spectating) == profile.spectating) return;
  // Leaving a fight for the stands is a death, and the wait for a spawn with it.
  if (player.avatar.alive()) kill(player, {.victim = player.seat()});
  Match::assign_team(standing, contenders_, rules());
}

void Game::change_map(MapPtr map) {
  map_ = std::move(map);
  ++map_edition_;
  missiles_.clear();
  respawn_everyone();
}

void Game::tick(double now_s) {
  ++now_;
  ++totals_.ticks;
  const bool was_over = match_.over();
  if (match_.advance(contenders_, rules(), now_)) respawn_everyone();
  if (match_.over() && !was_over) {
    announce(match_.scoreboard().result);
    scoreboard_due_ = now_;
  }
  comparisons_.update(roster_, rules_.edition_at(now_), now_, mail_);

  for (Participant& player : roster_.all()) move(player);
  record_frame();
  judge_bullets();
  fly_missiles();

  for (Participant& player : roster_.all()) send_snapshot(player, now_s);
  if (now_ >= scoreboard_due_) {
    roster_.broadcast(scoreboard(), mail_);
    scoreboard_due_ = now_ + Tick{kScoreboardEveryS} * rules().tick_hz;
  }
}

void Game::move(Participant& player) {
  if (!player.profile || !player.latency.newest_input) return;
  if (rules().paused) {
    ++player.under_fire_since;
    if (player.spawn_due > now_) ++player.spawn_due;
  }
  const CommandQueue::Entry entry = player.commands.take(now_, rules());
  const bool was_alive = player.avatar.alive();
  step_avatar(player.avatar, entry.command, rules(), *map_);
  if (entry.check || entry.guessed) player.predicts_well = entry.check == check_of(player.avatar);

  const BodyKind kind = player.avatar.body.kind;
  if (was_alive && (!player.avatar.alive() || out_of_bounds(*map_, player.avatar.body))) {
    kill(player, {.victim = player.seat()});
  } else if (was_alive ? !player.post && allowed_body(kind, rules()) != kind
                       : now_ >= player.spawn_due && player.profile->map_edition == map_edition_ &&
                             !player.standing.spectating) {
    spawn(player, entry.command.turn);
  }
}

void Game::spawn(Participant& player, TurnCounter turned) {
  Frame others;
  for (const Participant& other : roster_.all()) {
    if (&other != &player && other.standing.role != Role::dummy) others.push_back(other.pose(rules()));
  }
  const Spawn place = player.post ? *player.post : choose_spawn(*map_, others, player.standing.team, random_);
  const BodyKind kind = player.post ? player.profile->body : allowed_body(player.profile->body, rules());
  player.avatar = {static_cast<Life>(player.avatar.life + 1), spawn_body(kind, place, turned), full_vitals(rules()),
                   player.avatar.teleports};
  player.under_fire_since = now_;
  player.armoury.rearm(player.avatar.life, rules(), now_);
  player.predicts_well = false;
}

void Game::respawn_everyone() {
  for (Participant& player : roster_.all()) {
    player.avatar.vitals = {};
    player.spawn_due = now_;
    player.predicts_well = false;
  }
  standings_changed();
}

void Game::record_frame() {
  WorldTick& world = stream_.world;
  world.tick = now_;
  world.rules = rules_.edition_at(now_).rules;
  world.map = map_;
  world.frame.resize(roster_.seats());
  world.screens.resize(roster_.seats());
  for (int seat = 0; seat < roster_.seats(); ++seat) {
    const Participant* const player = roster_.find(static_cast<Seat>(seat));
    world.frame[seat] = player != nullptr ? player->pose(rules()) : Pose{};
    if (player != nullptr) {
      player->describe(world.screens[seat]);
    } else {
      world.screens[seat] = {.commands = {Command{}}};
    }
  }
  world_.record(now_, world.frame);
  referee_.observe(world);
}

void Game::judge_bullets() {
  std::vector<RefereeEvent>& events = stream_.events;
  events.assign(departures_.begin(), departures_.end());
  departures_.clear();
  for (Participant& player : roster_.all())
    player.armoury.run(rules_, {player.latency.lag_ticks, player.commands.recent_guesses()}, history(), events);
  for (const RefereeEvent& event : events) {
    const TakenShot* const shot = std::get_if<TakenShot>(&event);
    if (shot == nullptr) continue;
    const Bullet& bullet = shot->bullet;
    totals_.bullets += bullet.weapon().homing ? 0 : 1;
    if (shot->refusal) continue;
    world_.add({bullet.shooter, bullet.weapon_id, bullet.with_spread(shot->shot.aim)});
    if (bullet.weapon().homing) launch_missile(*shot);
  }
  std::erase_if(events, [](const RefereeEvent& event) {
    const TakenShot* const shot = std::get_if<TakenShot>(&event);
    return shot != nullptr && shot->bullet.weapon().homing;
  });
  if (observer_.on_referee_tick) observer_.on_referee_tick(stream_);
  referee_.judge(events, {[this](const Sentence& sentence) { return enforce(sentence); },
                          [this](const BulletReport& report) { publish(report); }, observer_.witness});
}

void Game::launch_missile(const TakenShot& shot) {
  if (missiles_.size() == kMaxMissiles) {
    missiles_.erase(missiles_.begin());
    if (std::exchange(crowded_in_match_, match_number()) != match_number())
      announce(fmt::format("Only {} missiles can fly at once, so each new one ends the oldest", kMaxMissiles));
  }
  missiles_.emplace_back(shot.bullet, shot.shot.aim, in_present(shot.at, now_), map_->solids);
}

void Game::fly_missiles() {
  if (missiles_.empty()) return;

  std::erase_if(missiles_, [&](Missile& missile) {
    if (rules().paused) missile.wait(now_, map_->solids);
    if (rules().paused || !missile.advance(history(), map_->solids)) return false;
    if (const std::optional<Wound> dealt = missile.hit() ? wound(missile.bullet(), *missile.hit()) : std::nullopt) {
      mail_.send(roster_.find(missile.bullet().shooter)->peer, MissileHit{*missile.hit(), *dealt});
    }
    return true;
  });
  roster_.broadcast(Missiles{now_, missile_states()}, mail_);
}

std::vector<MissileState> Game::missile_states() const {
  std::vector<MissileState> states;
  states.reserve(missiles_.size());
  // In a pause, a trace of velocity is left to show the heading.
  for (const Missile& missile : missiles_)
    states.push_back(
        {missile.position(), rules().paused ? missile.velocity() * 0.01F : missile.velocity(), missile.target()});
  return states;
}

WorldState Game::world_state() const { return {history().newest_frame(), world_.tracers(), missile_states()}; }

bool Game::enforce(const Sentence& sentence) {
  Ruling ruling{.bullet = sentence.number,
                .model = sentence.bullet.rules->hitreg,
                .verdict = sentence.verdict,
                .moot = sentence.moot,
                .target_dead = sentence.target_dead,
                .seen_on_ghost = sentence.seen_on_ghost};
  if (sentence.verdict.hit) {
    totals_.hits += sentence.moot ? 0 : 1;
    const std::optional<Wound> dealt = wound(sentence.bullet, *sentence.verdict.hit);
    ruling.wound = dealt.value_or(Wound{});
    ruling.target_dead = !dealt;
  }
  mail_.send(roster_.find(sentence.bullet.shooter)->peer, ruling);
  return ruling.wound.killed;
}

std::optional<Wound> Game::wound(const Bullet& bullet, const Hit& hit) {
  Participant* const victim = roster_.find(hit.seat);
  if (victim == nullptr || !victim->avatar.alive() || victim->avatar.public_life() != hit.life) return std::nullopt;
  if (victim->avatar.vitals.shield >= rules().shield_points && victim->avatar.vitals.unhurt_s > rules().tick_s())
    victim->under_fire_since = now_;
  const Wound dealt =
      match_.over() ? Wound{} : take_bullet(victim->avatar.vitals, hit.part, bullet.weapon(), *bullet.rules);
  victim->predicts_well = false;
  victim->armoury.knock_out_of_zoom(static_cast<Moment>(now_) + victim->latency.lag_ticks +
                                    rules().ticks(rules().max_lag_s));
  mail_.send(victim->peer, Hurt{bullet.muzzle, dealt});
  if (dealt.killed) kill(*victim, {bullet.shooter, hit.seat, bullet.weapon_id, dealt.headshot});
  return dealt;
}

void Game::kill(Participant& victim, const Kill& kill) {
  victim.avatar.vitals = {};
  victim.predicts_well = false;
  victim.spawn_due =
      now_ + tick_after(rules().ticks(victim.standing.role == Role::dummy ? kDummyRespawnS : rules().respawn_s));
  match_.score(kill.killer ? &roster_.find(*kill.killer)->standing : nullptr, victim.standing);
  totals_.kills += kill.killer ? 1 : 0;
  roster_.broadcast(kill, mail_);
  standings_changed();
  if (observer_.on_kill) observer_.on_kill(kill);
}

void Game::publish(const BulletReport& report) {
  ++totals_.settled;
  totals_.moot += report.moot ? 1 : 0;
  totals_.lost_trades += report.lost_trade ? 1 : 0;
  comparisons_.count(report);
  if (observer_.on_report) observer_.on_report(report);
  if (!report.target) return;
  for (const Participant& player : roster_.all()) {
    if (player.wants_reports() && (player.seat() == report.shooter || report.concerns(player.seat())))
      mail_.send(player.peer, report);
  }
}

void Game::send_snapshot(Participant& player, double now_s) {
  if (!player.profile) return;
  if (const std::optional<ArsenalCorrection> correction = player.armoury.take_correction())
    mail_.send(player.peer, *correction);
  const Latency& latency = player.latency;
  std::optional<Avatar> own = player.predicts_well ? std::nullopt : std::optional(player.avatar);
  for (const Bytes& part : world_.parts(latency.snapshots)) {
    mail_.send(player.peer, Snapshot{now_, latency.newest_input,
                                     static_cast<float>((now_s - latency.input_arrived_s) * rules().tick_hz),
                                     player.armoury.next_to_receive(), std::exchange(own, std::nullopt), part});
  }
}

const Edition& Game::change_rules(const std::string& preset, const Rules& rules) {
  Moment notice_ticks = 0;
  for (const Participant& player : roster_.all()) notice_ticks = std::max(notice_ticks, player.latency.lag_ticks);
  const Tick from = now_ + tick_after(std::min(notice_ticks, rules.ticks(rules.max_lag_s))) + 2;
  rules_.announce({std::max(from, rules_.newest().from), preset, std::make_shared<Rules>(rules)});
  return rules_.newest();
}

void Game::restart_match() {
  match_.restart(contenders_, rules(), now_);
  respawn_everyone();
}

void Game::announce(const std::string& text) {
  roster_.broadcast(Notice{text}, mail_);
  if (observer_.on_announcement) observer_.on_announcement(text);
}

void Game::say(const std::string& name, const std::string& text) {
  roster_.broadcast(Said{name, text}, mail_);
  if (observer_.on_announcement) observer_.on_announcement(fmt::format("<{}> {}", name, text));
}

Scoreboard Game::scoreboard() const {
  Scoreboard board = match_.scoreboard();
  board.recorded = recorded_;
  for (const Participant& player : roster_.all()) board.players.push_back(player.standing);
  for (Standing& standing : board.players) {
    if (blind_) std::tie(standing.ping_ms, standing.link) = std::pair(0, LinkSettings{});
  }
  board.host_tick_us = tick_us_;
  return board;
}

}  // namespace blueline
