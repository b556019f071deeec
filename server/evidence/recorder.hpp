#pragma once

#include <set>

#include "server/host/host.hpp"
#include "shared/record/match_writer.hpp"

namespace blueline {

struct RecordPlan {
  enum class When { never, while_people_play, always };

  When when = When::never;
  /// The file if `always`; otherwise the folder for one that is named by its time.
  std::filesystem::path path;
  std::uintmax_t min_free_bytes = kMinFreeBytes;
};

/// Makes the new file that --record names, and plans to record everything there.
Result<RecordPlan> record_to(const std::filesystem::path& path);

/// The round of a blind trial that is being played.
struct TrialRound {
  Tick trial = 0;
  int pair = 0;   ///< from 1
  int round = 0;  ///< 1 or 2
  std::string_view side;
};

/// Turns a game into the rows of a match file, twice a second.
class Recorder {
 public:
  /// It observes the host's game, which must outlive it.
  Recorder(Host& host, RecordPlan plan);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  /// Call after each tick. Gives what there is to tell: where it records, or as an error why it has stopped.
  std::optional<Result<std::string>> after_tick();

  /// Writes what is left, and ends the recording. Fails if a file that was asked for by name lacks a part of the match;
  /// otherwise it gives what there is to tell, which is usually nothing.
  Result<std::string> finish();

  /// A trial is known by the tick at which it began, or by the next one that no other trial has.
  Tick new_trial_id() { return last_trial_ = std::max(host_.game().now(), last_trial_ + 1); }

  /// Bullets from now on belong to this round, or to none.
  void mark_round(const std::optional<TrialRound>& round);

  bool recording() const { return recording_; }
  const std::filesystem::path& path() const { return plan_.path; }
  std::int64_t player_id(Seat seat) const { return seats_[seat].id; }
  /// Adds a row, if it is recording, and writes it at once.
  void save(Row row);
  void wait_until_written() {
    if (writer_) writer_->wait_until_written();
  }

 private:
  struct Occupant {
    PeerId peer = 0;
    std::int64_t id = 0;
    Tick since = 0;
    std::int64_t id_before = 0;  ///< of the seat's last occupant
    std::optional<LinkSettings> link;
  };

  void begin();
  void note_changes();
  std::int64_t player_id(Seat seat, Tick tick) const;
  std::int64_t rules_id(const RulesPtr& rules) const;
  void add(const BulletReport& report);
  void add(const Kill& kill);
  void flush();
  bool wanted() const;

  Host& host_;
  RecordPlan plan_;
  std::optional<MatchWriter> writer_;
  bool recording_ = false;
  bool hindered_ = false;  ///< it should be recording, and cannot
  bool stopped_ = false;
  std::optional<std::string> first_gap_;  ///< its cause
  Tick last_trial_ = 0;
  std::vector<Row> rows_;
  std::vector<WorldState> states_;
  Tick states_from_ = 0;
  std::vector<RefereeTick> stream_;
  std::array<Occupant, kMaxPlayers> seats_;
  std::int64_t players_ = 0;
  std::int64_t bullets_ = 0;
  MapPtr map_;
  std::set<Digest> stored_maps_;
  std::deque<RulesPtr> recent_rules_;  ///< the newest last
  std::int64_t rules_rows_ = 0;
  std::map<Tick, std::optional<TrialRound>> rounds_{{0, std::nullopt}};
};

}  // namespace blueline
