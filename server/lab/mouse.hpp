#pragma once

#include "shared/turn/turn_limiter.hpp"

namespace blueline {

struct MouseSetup {
  double poll_hz = 125;
  double fps = 200;
  float cap_deg_per_s = 150;
  float hand_deg_per_s = 150;
  TurnSettings settings;
};

struct MouseResult {
  double turned_deg = 0;
  double discarded_deg = 0;
  double coast_ms = 0;  ///< how long the view went on turning after the hand had stopped
};

/// A hand moves steadily for one second. Its mouse reports at the poll rate, and each frame passes what has been
/// reported to the game's turn limiter.
MouseResult measure_mouse(const MouseSetup& setup);

}  // namespace blueline
