#pragma once

#include <cstdint>

#include "shared/core/math.hpp"

namespace blueline {

inline constexpr int kFullStick = 15;
inline constexpr float kTurnStepsPerDeg = 1024;
inline constexpr int kTurnCounterBits = 20;

/// Running totals of yaw and pitch in steps, which wrap. Totals let the next command make up for a lost one's turn.
using TurnCounter = glm::ivec2;

/// `counter` within the signed range of its bits. Wrapping a difference gives the shortest way round.
inline TurnCounter wrap(TurnCounter counter) {
  constexpr int kHalf = 1 << (kTurnCounterBits - 1);
  return ((counter + kHalf) & (2 * kHalf - 1)) - kHalf;
}

/// What a player does for one tick, apart from using weapons.
struct Command {
  glm::ivec3 move{};  ///< forward, left and up, each within ±kFullStick
  int roll = 0;       ///< clockwise, within ±kFullStick
  TurnCounter turn{};
  bool jump = false;
  bool crouch = false;
  bool auto_level = false;

  bool operator==(const Command&) const = default;
};

}  // namespace blueline
