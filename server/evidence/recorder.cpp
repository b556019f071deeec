#include "server/evidence/recorder.hpp"

#include <fmt/chrono.h>

#include "server/evidence/stream_blob.hpp"
#include "shared/core/compression.hpp"
#include "shared/os/files.hpp"
#include "shared/record/match_file.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {
namespace {

constexpr int kIdleS = 300;
constexpr int kCommitsPerS = 2;
/// More changes of rules than a bullet outlives.
constexpr std::size_t kRulesRemembered = 1024;
constexpr std::array<std::string_view, 3> kKinds{"person", "bot", "dummy"};

template <class T, class Get>
Cell if_any(const std::optional<T>& value, const Get& get) {
  return value ? Cell(std::invoke(get, *value)) : Cell();
}

void append(std::vector<Cell>& cells, const std::optional<Vec3>& point, int axes = 3) {
  for (int axis = 0; axis < axes; ++axis) cells.push_back(if_any(point, [axis](Vec3 p) { return p[axis]; }));
}

}  // namespace

Result<RecordPlan> record_to(const std::filesystem::path& path) {
  if (const Result<> made = write_file(path, "", IfExists::refuse, Readers::owner); !made)
    return fail("--record: {}; a match file is never overwritten", made.error());
  return RecordPlan{RecordPlan::When::always, path};
}

Recorder::Recorder(Host& host, RecordPlan plan) : host_(host), plan_(std::move(plan)) {
  host.game().set_recorded(plan_.when != RecordPlan::When::never);
  GameObserver& observer = host.game().observer();
  observer.on_referee_tick = [this](const RefereeTick& tick) {
    if (!recording_) return;
    note_changes();
    stream_.push_back(tick);
  };
  observer.on_report = [this, earlier = observer.on_report](const BulletReport& report) {
    if (earlier) earlier(report);
    if (recording_) add(report);
  };
  observer.on_kill = [this, earlier = observer.on_kill](const Kill& kill) {
    if (earlier) earlier(kill);
    if (recording_) add(kill);
  };
}

Recorder::~Recorder() {
  flush();
  host_.game().observer() = {};
}

Result<std::string> Recorder::finish() {
  flush();
  recording_ = false;
  stopped_ = true;
  if (!writer_) return {};
  const bool is_one_file = writer_->finish();
  if (!first_gap_) first_gap_ = writer_->failure();
  const std::string name = plan_.path.string();
  if (first_gap_ && plan_.when == RecordPlan::When::always)
    return fail("{} does not hold the whole match: {}", name, *first_gap_);
  if (is_one_file) return {};
  return fmt::format("a program is reading {0}, so the end of the match stays in {0}-wal; keep the two together", name);
}

void Recorder::mark_round(const std::optional<TrialRound>& round) { rounds_[host_.game().now()] = round; }

std::int64_t Recorder::player_id(Seat seat, Tick tick) const {
  const Occupant& occupant = seats_[seat];
  return tick < occupant.since && occupant.id_before != 0 ? occupant.id_before : occupant.id;
}

std::int64_t Recorder::rules_id(const RulesPtr& rules) const {
  const auto found = std::find(recent_rules_.rbegin(), recent_rules_.rend(), rules);
  return std::max<std::int64_t>(1, rules_rows_ - (found - recent_rules_.rbegin()));
}

bool Recorder::wanted() const {
  if (plan_.when != RecordPlan::When::while_people_play) return plan_.when == RecordPlan::When::always;
  const Game& game = host_.game();
  return game.blind() || std::ranges::any_of(game.roster().all(), [&](const Participant& player) {
           return player.standing.role == Role::person &&
                  game.now() - player.last_touched < Tick{kIdleS} * game.rules().tick_hz;
         });
}

void Recorder::begin() {
  const std::time_t now = std::time(nullptr);
  if (plan_.when != RecordPlan::When::always) plan_.path /= dated_name() + ".sqlite";
  writer_.emplace(plan_.path, plan_.min_free_bytes);
  rows_.push_back({"host",
                   {fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::gmtime(now)), host_.game().rules().tick_hz,
                    fmt::format("{:016x}", random_seed()), false}});
  for (int id = 0; const Model& model : models()) rows_.push_back({"models", {id++, model.name}});
  for (int id = 0; const std::string_view name : kReasonNames) rows_.push_back({"reasons", {id++, name}});
}

void Recorder::note_changes() {
  const Game& game = host_.game();
  const Tick now = game.now();
  const Edition& edition = game.timeline().edition_at(now);
  if (map_ != game.map()) {
    map_ = game.map();
    if (stored_maps_.insert(map_->digest).second)
      rows_.push_back({"map_texts", {hex(map_->digest), LaterBlob([map = map_] { return compress(map->text); })}});
    rows_.push_back({"maps", {now, map_->title(), hex(map_->digest)}});
  }
  if (recent_rules_.empty() || recent_rules_.back() != edition.rules) {
    if (recent_rules_.size() == kRulesRemembered) recent_rules_.pop_front();
    const Rules& rules = *recent_rules_.emplace_back(edition.rules);
    rows_.push_back({"rules", {now, edition.preset, rules.paused, rules_to_toml(host_.book(), rules), ++rules_rows_}});
  }
  for (const Participant& player : game.roster().all()) {
    Occupant& occupant = seats_[player.seat()];
    const Standing& standing = player.standing;
    if (occupant.peer != player.peer || occupant.id == 0) {
      occupant = {player.peer, ++players_, now, occupant.id};
      rows_.push_back({"players",
                       {occupant.id, now, standing.seat, standing.name, kKinds[static_cast<std::size_t>(standing.role)],
                        player.pseudonym.empty() ? Cell() : Cell(player.pseudonym)}});
    }
    const LinkSettings& link = standing.link;
    if (std::exchange(occupant.link, link) == link) continue;
    rows_.push_back({"links",
                     {now, occupant.id, link.rtt_ms, link.jitter_ms, link.loss_percent, link.burst_packets,
                      link.reorder_percent, link.duplicate_percent}});
  }
}

void Recorder::add(const BulletReport& report) {
  static_assert(kReasonNames.size() <= 1 << kReasonBits);
  const Roster& roster = host_.game().roster();
  const auto id_of = [&](Seat seat) { return player_id(seat, report.fired); };
  ++bullets_;
  std::int64_t hits = 0;
  std::int64_t heads = 0;
  std::int64_t covers = 0;
  std::int64_t estimated_covers = 0;
  std::int64_t reasons = 0;
  for (std::size_t model = 0; model < report.verdicts.size(); ++model) {
    const Verdict& verdict = report.verdicts[model];
    hits |= std::int64_t{verdict.hit.has_value()} << model;
    heads |= std::int64_t{verdict.hit && verdict.hit->part == Part::head} << model;
    covers |= std::int64_t{verdict.behind_cover} << model;
    estimated_covers |= std::int64_t{verdict.estimated_behind_cover} << model;
    reasons |= static_cast<std::int64_t>(verdict.reason) << (kReasonBits * model);
    if (verdict.hit && verdict.hit->seat != report.target)
      rows_.push_back({"other_victims", {bullets_, model, id_of(verdict.hit->seat)}});
  }
  const Testimony& told = report.testimony;
  const Vec2 bearing = bearing_deg(told.aim);
  std::vector<Cell> cells{bullets_,
                          report.fired,
                          id_of(report.shooter),
                          if_any(report.target, id_of),
                          kWeapons[report.weapon].key,
                          told.place_in_burst + 1,
                          roster.find(report.shooter)->standing.ping_ms,
                          told.lag_s * 1000,
                          if_any(told.target, [&](Vec3 target) { return glm::distance(target, told.muzzle); }),
                          report.active_model,
                          report.seen,
                          !report.counts(),
                          report.killed,
                          hits,
                          covers,
                          reasons,
                          told.muzzle.x,
                          told.muzzle.y,
                          told.muzzle.z,
                          bearing.x,
                          bearing.y,
                          told.error_deg.x,
                          told.error_deg.y};
  append(cells, told.target, 2);
  append(cells, told.lead_wu);
  cells.push_back(
      if_any(told.claim, [](const Hit& hit) { return std::string_view(hit.part == Part::head ? "head" : "body"); }));
  append(cells, told.claim ? std::optional(told.claim->point) : std::nullopt);
  const Participant* const target =
      report.target && id_of(*report.target) == player_id(*report.target) ? roster.find(*report.target) : nullptr;
  const std::optional<TrialRound>& round = in_force_at(rounds_, report.fired);
  cells.insert(cells.end(),
               {report.lost_trade, target != nullptr ? Cell(target->standing.ping_ms) : Cell(), told.clamped, heads,
                estimated_covers, rules_id(told.rules), if_any(round, &TrialRound::trial),
                if_any(round, &TrialRound::pair), if_any(round, &TrialRound::round), if_any(round, &TrialRound::side)});
  rows_.push_back({"bullets", std::move(cells)});
  if (report.diagram) rows_.push_back({"diagrams", {bullets_, Blob{encode_diagram(report)}}});
}

void Recorder::add(const Kill& kill) {
  const Game& game = host_.game();
  const Participant& victim = *game.roster().find(kill.victim);
  const Vec3 place = victim.avatar.body.position;
  const auto by_killer = [&](auto value) { return kill.killer ? Cell(value) : Cell(); };
  const Seat killer = kill.killer.value_or(kill.victim);
  rows_.push_back(
      {"kills",
       {game.now(), by_killer(player_id(killer)), player_id(kill.victim), by_killer(kWeapons[kill.weapon].key),
        kill.headshot, by_killer(glm::distance(place, game.roster().find(killer)->avatar.body.position)),
        by_killer(static_cast<float>(game.now() - victim.under_fire_since) * game.rules().tick_s()), place.x,
        place.y}});
}

void Recorder::save(Row row) {
  if (!recording_) return;
  rows_.push_back(std::move(row));
  flush();
}

void Recorder::flush() {
  const std::size_t ticks = stream_.size();
  if (!states_.empty()) {
    std::vector<Cell>& cells = rows_.emplace_back(Row{"states", {states_from_, states_.size()}}).cells;
    cells.emplace_back(
        LaterBlob([states = std::exchange(states_, {})]() mutable { return encode_states(std::move(states)); }));
  }
  if (ticks > 0) {
    std::vector<Cell>& cells = rows_.emplace_back(Row{"stream", {stream_.front().world.tick, ticks}}).cells;
    cells.emplace_back(
        LaterBlob([stream = std::exchange(stream_, {})]() mutable { return encode_stream(std::move(stream)); }));
  }
  if (!rows_.empty()) writer_->commit(std::exchange(rows_, {}), ticks);
}

std::optional<Result<std::string>> Recorder::after_tick() {
  Game& game = host_.game();
  if (stopped_) return std::nullopt;
  if (const std::optional<std::string> failure = writer_ ? writer_->failure() : std::nullopt) {
    stopped_ = true;
    recording_ = false;
    first_gap_ = first_gap_.value_or(*failure);
    game.set_recorded(false);
    return fail("recording has stopped, and the match goes on: {}", *failure);
  }
  const std::optional<std::string> hindrance = writer_ ? writer_->hindrance() : std::nullopt;
  const bool was_recording = recording_;
  const bool was_hindered = hindered_;
  recording_ = wanted() && !hindrance;
  hindered_ = wanted() && hindrance;
  if (hindered_ && !was_hindered) {
    rows_.push_back({"gaps", {game.now(), *hindrance}});
    flush();
    first_gap_ = first_gap_.value_or(*hindrance);
    return fail("recording pauses while {}, and the match goes on", *hindrance);
  }
  if (!recording_) {
    flush();
    if (!was_recording) return std::nullopt;
    return "recording pauses until someone plays";
  }
  if (!writer_) begin();
  note_changes();
  // A replay jumps over pauses.
  const bool skipped = game.rules().paused && states_from_ != 0;
  if (states_.empty()) states_from_ = game.now();
  if (!skipped) states_.push_back(game.world_state());
  if ((skipped && !states_.empty()) || std::ssize(stream_) >= game.rules().tick_hz / kCommitsPerS) flush();
  return was_recording ? std::nullopt : std::optional<Result<std::string>>("recording to " + plan_.path.string());
}

}  // namespace blueline
