#include "server/lab/mouse.hpp"

namespace blueline {

MouseResult measure_mouse(const MouseSetup& setup) {
  TurnLimiter limiter;
  MouseResult result;
  double reported_deg = 0;
  for (int frame = 1;; ++frame) {
    const double now_s = frame / setup.fps;
    const double last_poll_s = std::floor(now_s * setup.poll_hz + 1e-9) / setup.poll_hz;
    const double hand_deg = setup.hand_deg_per_s * std::min(last_poll_s, 1.0);
    const auto asked_deg = static_cast<float>(hand_deg - std::exchange(reported_deg, hand_deg));
    const TurnOutcome outcome =
        limiter.limit({asked_deg, 0}, Vec2(setup.cap_deg_per_s), static_cast<float>(1 / setup.fps), setup.settings);
    result.turned_deg += outcome.turned.x;
    result.discarded_deg += outcome.discarded.x;
    if (outcome.turned.x > 1e-3F) result.coast_ms = std::max(0.0, (now_s - 1) * 1000);
    if (last_poll_s >= 1 && outcome.carried.x == 0) return result;
  }
}

}  // namespace blueline
