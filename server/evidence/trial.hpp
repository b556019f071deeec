#pragma once

#include <set>

#include "server/evidence/recorder.hpp"
#include "server/evidence/trial_plan.hpp"

namespace blueline {

/// A blind trial: pairs of rounds, one under each side in a shuffled and balanced order, each pair followed by a
/// private vote. While it exists it holds the rules, the links and the bodies.
class Trial {
 public:
  /// The references must outlive it.
  Trial(Host& host, Recorder& recorder, TrialPlan plan, std::uint64_t seed);

  /// Call after each tick. False once the last vote is in.
  bool advance();
  void vote(Seat seat, const Vote& vote);
  /// Starts the current pair again.
  void replay_pair();
  /// Gives everything back, and the result, which names the sides.
  std::string finish();

 private:
  enum class Phase { waiting, getting_ready, playing, voting };

  std::size_t side() const { return first_sides_[pair_] ^ round_; }
  void enter(Phase phase, double seconds);
  void begin_round();
  void end_round();
  void tell_everyone();
  std::set<PeerId> people() const;

  Host& host_;
  Recorder& recorder_;
  TrialPlan plan_;
  Tick id_;
  std::optional<LinkOrder> earlier_order_;

  std::vector<std::size_t> first_sides_;  ///< by pair
  std::size_t pair_ = 0;
  std::size_t round_ = 0;
  Phase phase_ = Phase::waiting;
  Tick phase_began_ = 0;
  Tick phase_ends_ = 0;
  std::vector<Row> rounds_;
  std::set<PeerId> voters_;              ///< who have been there for the whole pair, and not yet voted
  std::map<PeerId, Tick> active_ticks_;  ///< of this round
  std::set<PeerId> idlers_;              ///< who sat out a round of this pair, and so do not vote
  bool link_is_due_ = false;
  bool pair_has_vote_ = false;
  std::set<PeerId> told_;
  std::array<int, 3> votes_{};  ///< for A, for B, for neither
};

}  // namespace blueline
