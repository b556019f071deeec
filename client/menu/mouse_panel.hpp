#pragma once

#include <deque>

#include "client/input/mouse_poll.hpp"
#include "client/settings/settings.hpp"

namespace blueline {

/// The turn limiter made visible: frame by frame, what the hand asked for and what became of it.
class MousePanel {
 public:
  void record(const TurnOutcome& turn, float frame_s);
  void draw(Settings& settings, MousePoll& mouse, Vec2 cap_deg_per_s, bool& open);

  /// The frame rate that the panel holds the game to, or 0.
  int fixed_fps() const { return fixed_fps_; }

 private:
  struct Sample {
    TurnOutcome turn;
    float frame_s = 0;
  };

  void draw_plots() const;

  std::deque<Sample> samples_;
  int fixed_fps_ = 0;
  int axis_ = 0;
  int idle_frames_ = 0;
};

}  // namespace blueline
