#pragma once

#include <utility>

#include "shared/core/math.hpp"

namespace blueline {

/// Measures how often the mouse reports, and can make it pass for a slower one.
class MousePoll {
 public:
  /// 0 passes every report on.
  float imitated_hz = 0;

  /// The counts that this frame gets.
  Vec2 pass(Vec2 counts, int reports, double frame_s) {
    held_ += counts;
    if (imitated_hz > 0) {
      polls_ += frame_s * imitated_hz;
      const auto polls = static_cast<int>(polls_);
      polls_ -= polls;
      reports = held_ == Vec2(0) ? 0 : polls;
    }
    measure(reports, frame_s);
    return reports > 0 ? std::exchange(held_, {}) : Vec2(0);
  }

  void clear() { held_ = {}; }
  /// Over the last quarter second in which the mouse kept moving; 0 before that.
  float measured_hz() const { return measured_hz_; }

 private:
  void measure(int reports, double frame_s) {
    constexpr double kWindowS = 0.25;
    constexpr double kPauseS = 0.04;
    idle_s_ = reports > 0 ? 0 : idle_s_ + frame_s;
    window_s_ += frame_s;
    reports_ += reports;
    const bool full = window_s_ >= kWindowS && reports > 0;
    if (full) measured_hz_ = static_cast<float>(reports_ / window_s_);
    if (full || idle_s_ > kPauseS) window_s_ = reports_ = 0;
  }

  Vec2 held_{};
  double polls_ = 0;
  double window_s_ = 0;
  double idle_s_ = 0;
  int reports_ = 0;
  float measured_hz_ = 0;
};

}  // namespace blueline
