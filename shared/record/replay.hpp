#pragma once

#include "shared/record/recorded_changes.hpp"

namespace blueline {

/// Something to find in a match.
struct ReplayEvent {
  enum class Kind : std::uint8_t { kill, bookmark, denied, disputed };

  Kind kind = Kind::kill;
  Tick tick = 0;
  std::int64_t player = 0;  ///< who shot, or made the bookmark
  std::int64_t other = 0;   ///< who was killed, or else aimed at
  std::int64_t bullet = 0;  ///< the one to inspect, or 0
};

/// A recorded match, wound to any moment. It shows the host's own states and simulates nothing but the tracers.
class Replay {
 public:
  static Result<Replay> open(const std::filesystem::path& path);

  /// A moment in a gap of the recording leads on to the end of the gap.
  Result<> seek(Moment moment);
  /// Plays on, and gives the bullets fired meanwhile.
  Result<std::vector<Fired>> advance(double seconds);

  Tick first_tick() const { return first_tick_; }
  Tick last_tick() const { return last_tick_; }
  Moment moment() const { return moment_; }
  const History& history() const { return history_; }
  std::vector<MissileState> missiles() const;
  const MapPtr& map() const { return map_; }
  const Edition& edition() const { return rules_->at(tick_before(moment_)); }
  /// Who sat there at this moment.
  std::string name_at(Seat seat) const;
  std::span<const ReplayEvent> events() const { return events_; }
  const MatchFile& file() const { return file_; }

 private:
  explicit Replay(MatchFile file) : file_(std::move(file)) {}
  void read_index();
  void read_events();
  /// Reads states until the moment is covered, and the map that goes with it.
  void catch_up();

  MatchFile file_;
  Tick first_tick_ = 0;
  Tick last_tick_ = 0;
  std::optional<RecordedRules> rules_;
  std::optional<RecordedMaps> maps_;
  std::vector<ReplayEvent> events_;

  Moment moment_ = 0;
  Tick read_until_ = 0;  ///< the first tick that is not yet in the history
  History history_;
  TickRing<WorldState, History::kTicks> states_;
  MapPtr map_;
};

}  // namespace blueline
