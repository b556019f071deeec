#pragma once

#include "client/view/cast.hpp"
#include "client/view/first_person.hpp"

namespace blueline {

/// Turns what a player knows into a picture, frame by frame.
class Director {
 public:
  /// With `host_volumes`, each player's hit volumes are also drawn where the host's newest snapshot has them.
  Picture compose(const Presence& self, std::span<const Cue> cues, float fov_deg, bool host_volumes);

 private:
  FirstPerson first_person_;
  Cast cast_;
  Effects effects_;
};

}  // namespace blueline
