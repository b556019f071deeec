#pragma once

#include "server/lab/bullet_counts.hpp"
#include "server/lab/scenario.hpp"
#include "server/stage/stage.hpp"

namespace blueline {

struct DuelSetup {
  Scenario scenario;
  Rules rules;
  float range_wu = 18;
  LinkSettings link;  ///< the shooter's
  LinkSettings victim_link;
  std::uint64_t bullets = 0;
  std::uint64_t seed = 1;
  bool over_udp = false;  ///< the shooter joins through real sockets and the relay, in real time
};

/// How the player with the shooter's link did in duels.
struct DuelScore {
  int won = 0;
  int lost = 0;
  int drawn = 0;

  int duels() const { return won + lost + drawn; }
};

struct PeekScores {
  DuelScore peeking;
  DuelScore holding;
};

/// The mean of the round trips that a player measures.
class MeanRtt {
 public:
  void sample(const Player& player) {
    if (!player.playing() || !player.presence().clock().measured()) return;
    sum_ms_ += player.presence().clock().quality().rtt_ms;
    ++samples_;
  }
  /// To a tenth.
  double ms() const { return samples_ > 0 ? std::rint(10 * sum_ms_ / samples_) / 10 : 0; }

 private:
  double sum_ms_ = 0;
  double samples_ = 0;
};

struct DuelResult {
  double simulated_s = 0;
  BulletCounts counts;
  std::vector<PeekScores> peeks;  ///< by model, in the scenario peek
  std::uint64_t clamped = 0;      ///< shots whose rewind max_lag cut short
  MeanRtt rtt;
  MeanRtt victim_rtt;
};

/// The assignments that make a preset fit a scenario: no spread or autoaim, and no damage unless it is a fight.
std::vector<std::string> scenario_assignments(const Scenario& scenario);

/// The map of a scenario that tracks or swipes.
MapPtr duel_ground(const DuelSetup& setup);

/// Plays the scenario with the real host and players in virtual time.
Result<DuelResult> run_duel(const DuelSetup& setup);

/// Plays the scenario peek under the model that its rules name, and adds that to the result.
Result<> run_peek(const DuelSetup& setup, DuelResult& result);

}  // namespace blueline
