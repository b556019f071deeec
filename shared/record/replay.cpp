#include "shared/record/replay.hpp"

namespace blueline {
namespace {

constexpr Tick kLastPossibleTick = Tick{1} << 43;
constexpr std::int64_t kAccountedFor = -1;

}  // namespace

Result<Replay> Replay::open(const std::filesystem::path& path) {
  return MatchFile::open(path).and_then([](MatchFile file) -> Result<Replay> {
    Replay replay(std::move(file));
    const Result<> read = replay.file_.reading([&] { replay.read_index(); }).and_then([&] { return replay.seek(0); });
    if (!read) return fail(read);
    return replay;
  });
}

void Replay::read_index() {
  SQLite::Statement span =
      file_.query("SELECT (SELECT min(tick) FROM states), tick + ticks - 1 FROM states ORDER BY tick DESC LIMIT 1");
  if (span.executeStep())
    std::tie(first_tick_, last_tick_) = std::pair(span.getColumn(0).getInt64(), span.getColumn(1).getInt64());
  if (first_tick_ < 1 || last_tick_ < first_tick_ || last_tick_ > kLastPossibleTick)
    throw SQLite::Exception("it holds no play");
  rules_.emplace(file_);
  maps_.emplace(file_);
  read_events();
}

void Replay::read_events() {
  SQLite::Statement row = file_.query(
      "SELECT iif(killed, 0, iif(seen AND NOT hit_bits >> active_model & 1, 2, 3)), tick, shooter, "
      "ifnull((SELECT victim FROM other_victims o WHERE killed AND o.bullet = id AND model = active_model), target), "
      "id "
      "FROM bullets JOIN diagrams ON id = diagrams.bullet "
      "UNION ALL SELECT 0, tick, killer, victim, 0 FROM kills "
      "UNION ALL SELECT 1, tick, player, 0, 0 FROM bookmarks");
  while (row.executeStep()) {
    const auto number = [&](int column) { return row.getColumn(column).getInt64(); };
    events_.push_back({static_cast<ReplayEvent::Kind>(number(0)), std::clamp(number(1), first_tick_, last_tick_),
                       number(2), number(3), number(4)});
  }
  std::ranges::stable_sort(events_, {}, &ReplayEvent::tick);

  // A killing bullet stands for its shooter's next kill, which names the victim: in version 1 the bullet has only its
  // target. Other kills, as by missiles, have no bullet to inspect.
  std::multimap<std::int64_t, ReplayEvent*> awaited;
  for (ReplayEvent& event : events_) {
    if (event.kind != ReplayEvent::Kind::kill) continue;
    if (event.bullet != 0) awaited.emplace(event.player, &event);
    auto [bullet, end] = awaited.equal_range(event.player);
    if (event.bullet != 0 || bullet == end) continue;
    const auto names_victim =
        std::find_if(bullet, end, [&](const auto& one) { return one.second->other == event.other; });
    if (names_victim == end && file_.version() >= 2) continue;
    if (names_victim != end) bullet = names_victim;
    bullet->second->other = event.other;
    awaited.erase(bullet);
    event.bullet = kAccountedFor;
  }
  std::erase_if(events_, [](const ReplayEvent& event) { return event.bullet == kAccountedFor; });

  // A bookmark opens the last bullet before it that concerned its player.
  std::map<std::int64_t, std::int64_t> last_bullet;
  for (ReplayEvent& event : events_) {
    if (event.kind == ReplayEvent::Kind::bookmark) event.bullet = last_bullet[event.player];
    if (event.kind != ReplayEvent::Kind::bookmark && event.bullet != 0)
      last_bullet[event.player] = last_bullet[event.other] = event.bullet;
  }
}

void Replay::catch_up() {
  SQLite::Statement row = file_.query("SELECT tick, ticks, data FROM states WHERE tick >= ? ORDER BY tick");
  row.bind(1, read_until_);
  while (read_until_ <= tick_after(moment_) && row.executeStep()) {
    const Tick first = std::clamp(row.getColumn(0).getInt64(), first_tick_, last_tick_);
    std::optional<std::vector<WorldState>> states =
        decode_states(row.getColumn(2).getString(), row.getColumn(1).getInt());
    if (!states) throw SQLite::Exception("its states are garbled");
    if (first > read_until_) moment_ = std::max(moment_, static_cast<Moment>(first));
    read_until_ = first;
    for (WorldState& state : *states) {
      history_.record(read_until_) = state.frame;
      states_.claim(read_until_++) = std::move(state);
    }
  }

  map_ = maps_->at(file_, tick_before(moment_));
}

Result<> Replay::seek(Moment moment) {
  moment_ = std::clamp(moment, static_cast<Moment>(first_tick_), static_cast<Moment>(last_tick_));
  history_ = {};
  return file_.reading([this] {
    SQLite::Statement start =
        file_.query(fmt::format("SELECT max(tick) FROM states WHERE tick <= {}", tick_before(moment_)));
    start.executeStep();
    read_until_ = start.getColumn(0).getInt64();
    catch_up();
  });
}

Result<std::vector<Fired>> Replay::advance(double seconds) {
  const Tick from = tick_before(moment_);
  moment_ = std::min(moment_ + seconds * file_.tick_hz(), static_cast<Moment>(last_tick_));
  return file_.reading([&] {
    catch_up();
    std::vector<Fired> fired;
    for (Tick tick = std::max(from + 1, tick_before(moment_) - History::kTicks); tick <= tick_before(moment_); ++tick) {
      const WorldState* const state = states_.find(tick);
      for (const Tracer& tracer : state != nullptr ? state->tracers : std::vector<Tracer>{})
        fired.push_back(refire(tracer, tick, history_, edition().rules, map_->solids));
    }
    return fired;
  });
}

std::vector<MissileState> Replay::missiles() const {
  const WorldState* const state = states_.find(tick_before(moment_));
  return state != nullptr ? state->missiles : std::vector<MissileState>{};
}

std::string Replay::name_at(Seat seat) const {
  std::string name = "someone";
  for (const auto& [id, player] : file_.players()) {
    if (player.seat == seat && static_cast<Moment>(player.joined) <= moment_ + 1) name = player.name;
  }
  return name;
}

}  // namespace blueline
