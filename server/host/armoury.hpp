#pragma once

#include <deque>

#include "server/hitreg/stream.hpp"
#include "shared/protocol/host_messages.hpp"
#include "shared/rules/rule_timeline.hpp"

namespace blueline {

/// One player's weapons as the host knows them. It takes each action once, in order, checks life, ammunition, cadence
/// and aim, and passes shots and claims on for the referee.
class Armoury {
 public:
  Armoury(Seat seat, std::uint64_t spread_seed, Serial first_action)
      : seat_(seat), spread_seed_(spread_seed), next_to_receive_(first_action), next_to_run_(first_action) {}

  /// What the host has measured of the shooter.
  struct Measures {
    Moment lag_ticks = 0;
    int recent_guesses = 0;
  };

  void add(const Input& input);
  /// Runs the actions whose moment has come, and appends their shots and claims.
  void run(const RuleTimeline& rules, const Measures& measures, const History& history,
           std::vector<RefereeEvent>& events);

  void rearm(Life life, const Rules& rules, Tick now);
  /// The player leaves zoom themselves when they learn of the damage. One who does not is put out of it at `deadline`.
  void knock_out_of_zoom(Moment deadline);

  const Arsenal& arsenal() const { return arsenal_; }
  Serial next_to_receive() const { return next_to_receive_; }
  /// Set once after the player's arsenal has been found to differ.
  std::optional<ArsenalCorrection> take_correction();

 private:
  std::optional<Reason> refusal(const WeaponUse& use, const Rules& rules, const Measures& measures,
                                const History& history) const;
  /// Does the deed, or says why not.
  std::optional<Reason> carry_out(WeaponUse use, const Rules& rules, const Measures& measures, const History& history);
  TakenShot fire(const WeaponUse& use, const RulesPtr& rules, const Measures& measures, const History& history);
  void end_zoom_if_due(Moment at);

  Seat seat_;
  std::uint64_t spread_seed_;
  Serial next_to_receive_;
  Serial next_to_run_;
  std::deque<Action> waiting_;
  Life life_ = 0;
  Arsenal arsenal_;
  Moment armed_at_ = 0;
  Moment last_deed_ = 0;
  std::optional<Moment> zoom_deadline_;
  bool needs_correction_ = false;
};

}  // namespace blueline
