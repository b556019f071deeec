#pragma once

#include <array>
#include <span>

#include "shared/protocol/host_messages.hpp"

namespace blueline {

/// Teams, scores, limits and the end screen. Dummies take no part.
class Match {
 public:
  using Players = std::span<Standing* const>;

  Match(Tick now, bool teams) : phase_began_(now), teams_(teams) {}

  /// Puts a new player on the smaller team, if there are teams.
  static void assign_team(Standing& player, Players players, const Rules& rules);

  void score(Standing* killer, Standing& victim);
  /// Ends the match at a limit. True when a new one starts, and everyone must spawn again.
  bool advance(Players players, const Rules& rules, Tick now);
  void restart(Players players, const Rules& rules, Tick now);

  bool over() const { return !result_.empty(); }
  /// Counts every start, so that a score is known to be this match's.
  int number() const { return number_; }
  /// Counts those that were played to their end.
  int finished() const { return finished_; }
  /// Everything but the players.
  Scoreboard scoreboard() const { return {{}, team_scores_, phase_began_, result_}; }

 private:
  std::string result(Players players) const;

  Tick phase_began_;
  bool teams_;
  int number_ = 0;
  int finished_ = 0;
  std::array<int, 2> team_scores_{};
  std::string result_;
};

}  // namespace blueline
