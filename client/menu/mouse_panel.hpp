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

  /// The player's own, except that reproducing the fault turns the buffer off without changing their settings.
  TurnSettings turn_settings(const Settings& settings) {
    if (bypassed_buffer_s_ != settings.buffer_s) bypassed_buffer_s_.reset();
    return bypassed_buffer_s_ ? TurnSettings{.buffer_s = 0} : settings.turn();
  }
  /// The frame rate that the panel holds the game to, or 0.
  int fixed_fps() const { return fixed_fps_; }

 private:
  struct Sample {
    TurnOutcome turn;
    float frame_s = 0;
  };

  void draw_plots() const;

  std::deque<Sample> samples_;
  std::optional<float> bypassed_buffer_s_;
  int fixed_fps_ = 0;
  int axis_ = 0;
  int idle_frames_ = 0;
};

}  // namespace blueline
