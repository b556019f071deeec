#pragma once

#include "client/view/cast.hpp"
#include "client/view/first_person.hpp"
#include "client/view/spectator.hpp"
#include "shared/player/player.hpp"

namespace blueline {

/// Turns what a player knows into a picture, frame by frame.
class Director {
 public:
  /// With `host_volumes`, each player's hit volumes are also drawn where the host's newest snapshot has them.
  Picture compose(const Player& player, const Intent& intent, float fov_deg, bool host_volumes);
  std::optional<Seat> followed() const { return spectator_.followed(); }

 private:
  FirstPerson first_person_;
  Spectator spectator_;
  std::optional<Camera> camera_;
  Cast cast_;
  Effects effects_;
};

}  // namespace blueline
