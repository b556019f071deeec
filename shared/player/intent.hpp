#pragma once

#include <optional>

#include "shared/core/math.hpp"
#include "shared/rules/rules.hpp"

namespace blueline {

/// What a person or a bot asks for in one frame. A button counts as held if it was down at any time in the frame.
struct Intent {
  Vec3 move{};      ///< forward, left and up, each within ±1
  float roll = 0;   ///< clockwise, within ±1
  Vec2 turn_deg{};  ///< left and up, before the turn limiter
  bool jump = false;
  bool crouch = false;
  bool auto_level = false;
  bool fire = false;
  /// These act once in each frame that they are set.
  bool reload = false;
  bool next_zoom = false;
  std::optional<WeaponId> select;
};

}  // namespace blueline
