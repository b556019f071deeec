#pragma once

#include "shared/player/presence.hpp"

namespace blueline {

/// The world as one frame shows it, whether it is live or replayed.
struct Vista {
  const History& history;
  Moment moment = 0;
  const Map& map;
  const Rules& rules;
  float frame_s = 0;
  std::vector<MissileState> missiles;
  std::optional<Seat> own_seat;  ///< whose eyes it is seen through
  Pose own;

  Scene scene() const { return history.at(moment); }
};

inline Vista vista_of(const Presence& self) {
  return {self.history(), self.clock().view_moment(),
          self.map(),     self.rules(),
          self.frame_s(), self.missiles(),
          self.seat(),    self.pose()};
}

}  // namespace blueline
