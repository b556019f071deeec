#pragma once

#include "shared/core/math.hpp"

namespace blueline {

/// The mouse and the frame rate with which the article shows the fault.
inline constexpr float kArticleMouseHz = 125;
inline constexpr float kArticleFps = 200;

inline constexpr float kShortestBufferS = 1.0F / 16;
inline constexpr float kLongestBufferS = 1;

/// The player's side of the limiter. The cap is the host's.
struct TurnSettings {
  float buffer_s = kShortestBufferS;  ///< how much overrun is kept, in seconds of turning at the cap; 0 is off
  bool drop_on_reversal = false;
};

/// What became of one frame's input, in degrees of yaw and pitch: asked = turned + (change in carried) + discarded.
struct TurnOutcome {
  Vec2 asked{};
  Vec2 turned{};
  Vec2 carried{};
  Vec2 discarded{};
};

/// Caps the rate of turn, and carries what a frame cannot use into the next ones instead of throwing it away.
class TurnLimiter {
 public:
  /// An axis whose cap is 0 is not limited.
  TurnOutcome limit(Vec2 asked_deg, Vec2 cap_deg_per_s, float frame_s, const TurnSettings& settings);

  void clear() { *this = {}; }

 private:
  Vec2 carry_deg_{};
  Vec2 opposed_deg_{};  ///< motion against the carry since the hand last moved with it
};

}  // namespace blueline
