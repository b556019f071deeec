#include "server/evidence/recorder.hpp"

#include <fmt/chrono.h>

#include "shared/os/files.hpp"
#include "shared/record/match_file.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {
namespace {

constexpr int kIdleS = 300;
constexpr int kCommitsPerS = 2;
constexpr std::array<std::string_view, 3> kKinds{"person", "bot", "dummy"};

template <class T, class Get>
Cell if_any(const std::optional<T>& value, const Get& get) {
  return value ? Cell(std::invoke(get, *value)) : Cell();
}

void append(std::vector<Cell>& cells, const std::optional<Vec3>& point, int axes = 3) {
  for (int axis = 0; axis < axes; ++axis) cells.push_back(if_any(point, [axis](Vec3 p) { return p[axis]; }));
}

}  // namespace

Recorder::Recorder(Host& host, RecordPlan plan) : host_(host), plan_(std::move(plan)) {
  host.game().set_recorded(plan_.when != RecordPlan::When::never);
  GameObserver& observer = host.game().observer();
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

Result<> Recorder::finish() {
  flush();
  wait_until_written();
  if (writer_ && !first_gap_) first_gap_ = writer_->failure();
  if (!first_gap_ || plan_.when != RecordPlan::When::always) return {};
  return fail("{} does not hold the whole match: {}", plan_.path.string(), *first_gap_);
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
  rows_.push_back({"host", {fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::gmtime(now)), host_.game().rules().tick_hz}});
  for (int id = 0; const Model& model : models()) rows_.push_back({"models", {id++, model.name}});
  for (int id = 0; const std::string_view name : kReasonNames) rows_.push_back({"reasons", {id++, name}});
}

void Recorder::note_changes() {
  const Game& game = host_.game();
  const Tick now = game.now();
  const Edition& edition = game.timeline().edition_at(now);
  if (std::exchange(map_, game.map()) != game.map()) rows_.push_back({"maps", {now, map_->title(), map_->text}});
  if (std::exchange(rules_, edition.rules) != edition.rules)
    rows_.push_back({"rules", {now, edition.preset, rules_->paused, rules_to_toml(host_.book(), *rules_)}});
  for (const Participant& player : game.roster().all()) {
    Occupant& occupant = seats_[player.seat()];
    const Standing& standing = player.standing;
    if (occupant.peer != player.peer || occupant.id == 0) {
      occupant = {player.peer, ++players_};
      rows_.push_back(
          {"players",
           {occupant.id, now, standing.seat, standing.name, kKinds[static_cast<std::size_t>(standing.role)]}});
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
  std::int64_t hits = 0;
  std::int64_t covers = 0;
  std::int64_t reasons = 0;
  for (std::size_t model = 0; model < report.verdicts.size(); ++model) {
    const Verdict& verdict = report.verdicts[model];
    hits |= std::int64_t{verdict.hit.has_value()} << model;
    covers |= std::int64_t{verdict.behind_cover} << model;
    reasons |= static_cast<std::int64_t>(verdict.reason) << (kReasonBits * model);
  }
  const Testimony& told = report.testimony;
  const Vec2 bearing = bearing_deg(told.aim);
  std::vector<Cell> cells{++bullets_,
                          report.fired,
                          player_id(report.shooter),
                          if_any(report.target, [this](Seat seat) { return player_id(seat); }),
                          kWeapons[report.weapon].key,
                          told.place_in_burst + 1,
                          host_.game().roster().find(report.shooter)->standing.ping_ms,
                          if_any(told.lag_s, [](float lag_s) { return lag_s * 1000; }),
                          if_any(told.target, [&](Vec3 target) { return glm::distance(target, told.muzzle); }),
                          report.active_model,
                          report.seen,
                          report.moot,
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
  if (const std::size_t ticks = states_.size(); ticks > 0) {
    std::vector<Cell>& cells = rows_.emplace_back(Row{"states", {states_from_, ticks}}).cells;
    cells.emplace_back(std::exchange(states_, {}));
  }
  if (!rows_.empty()) writer_->commit(std::exchange(rows_, {}));
}

std::optional<Result<std::string>> Recorder::after_tick() {
  Game& game = host_.game();
  if (failed_) return std::nullopt;
  if (const std::optional<std::string> failure = writer_ ? writer_->failure() : std::nullopt) {
    failed_ = true;
    recording_ = false;
    first_gap_ = first_gap_.value_or(*failure);
    game.set_recorded(false);
    return fail("recording has stopped, and the match goes on: {}", *failure);
  }
  const std::optional<std::string> hindrance = writer_ ? writer_->hindrance() : std::nullopt;
  const bool was_recording = std::exchange(recording_, wanted() && !hindrance);
  if (!recording_) {
    flush();
    if (!was_recording) return std::nullopt;
    if (!hindrance) return "recording pauses until someone plays";
    first_gap_ = first_gap_.value_or(*hindrance);
    return fail("recording pauses while {}, and the match goes on", *hindrance);
  }
  if (!writer_) begin();
  note_changes();
  // A replay jumps over pauses.
  const bool skipped = game.rules().paused && states_from_ != 0;
  if (states_.empty()) states_from_ = game.now();
  if (!skipped) states_.push_back(game.world_state());
  if (skipped || std::ssize(states_) >= game.rules().tick_hz / kCommitsPerS) flush();
  return was_recording ? std::nullopt : std::optional<Result<std::string>>("recording to " + plan_.path.string());
}

}  // namespace blueline
