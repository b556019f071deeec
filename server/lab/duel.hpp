#pragma once

#include "server/lab/scenario.hpp"
#include "server/stage/stage.hpp"

namespace blueline {

/// The target's own link in every scenario but peek.
inline constexpr LinkSettings kTargetLink{20};

struct DuelSetup {
  Scenario scenario;
  Rules rules;
  float range_wu = 18;
  LinkSettings link;  ///< the shooter's
  std::uint64_t bullets = 0;
  std::uint64_t seed = 1;
  bool over_udp = false;  ///< the shooter joins through real sockets and the relay, in real time
};

/// How the lagged player did in duels.
struct DuelScore {
  int won = 0;
  int lost = 0;
  int drawn = 0;

  int duels() const { return won + lost + drawn; }
};

struct ModelResult {
  Tally tally;
  DuelScore peeking;  ///< these two are for the scenario peek
  DuelScore holding;
};

struct DuelResult {
  double simulated_s = 0;
  std::vector<ModelResult> models;
  std::uint64_t too_late = 0;  ///< shots that cited a moment older than max_lag
};

/// The assignments that make a preset fit a scenario: no spread or autoaim, and no damage unless it is a fight.
std::vector<std::string> scenario_assignments(const Scenario& scenario);

/// The map of a scenario that tracks or swipes.
MapPtr duel_ground(const DuelSetup& setup);

/// Plays the scenario with the real host and players in virtual time.
Result<DuelResult> run_duel(const DuelSetup& setup);

/// The scenario peek, under the model that its rules name.
Result<ModelResult> run_peek(const DuelSetup& setup, double& simulated_s);

}  // namespace blueline
