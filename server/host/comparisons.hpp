#pragma once

#include <map>

#include "server/host/roster.hpp"

namespace blueline {

/// Each person's counts of all models on the same bullets. A set of counts ends when the ballistics or that person's
/// link change; a bullet still in flight is counted in the set that it was fired in.
class Comparisons {
 public:
  /// Starts a new set where the conditions have changed, and sends the counts to those who are looking at them.
  void update(const Roster& roster, const Edition& edition, Tick now, Mail& mail);
  void count(const BulletReport& report);
  void forget(Seat seat) { people_.erase(seat); }

 private:
  struct Person {
    Comparison comparison;
    RulesPtr rules;
    LinkSettings link;
    Tick since = 0;
    Tick previous_since = 0;
    Tick previous_until = 0;
    Tick next_send = 0;
    bool changed = false;
  };

  std::map<Seat, Person> people_;
};

}  // namespace blueline
