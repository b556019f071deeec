#pragma once

#include <algorithm>

namespace blueline {

/// Allows a burst of something, and then a steady rate of it.
class Allowance {
 public:
  Allowance(double burst, double per_s) : burst_(burst), per_s_(per_s) {}

  bool available(double now_s) const { return owed(now_s) + 1 <= burst_; }
  bool untouched(double now_s) const { return owed(now_s) == 0; }
  /// Uses one, if there is one.
  bool take(double now_s) {
    if (!available(now_s)) return false;
    repaid_s_ = std::max(repaid_s_, now_s) + 1 / per_s_;
    return true;
  }

 private:
  double owed(double now_s) const { return std::max(0.0, repaid_s_ - now_s) * per_s_; }

  double burst_;
  double per_s_;
  double repaid_s_ = 0;
};

}  // namespace blueline
