#pragma once

#include "client/render/picture.hpp"
#include "shared/player/presence.hpp"

namespace blueline {

/// A camera where a player would spawn.
inline Camera camera_at(const Spawn& spawn) { return {eye({.position = spawn.feet}), upright({spawn.yaw_deg, 0})}; }

/// Turns and moves a camera that nothing stops.
void fly_free(const Intent& intent, float frame_s, Camera& camera);

/// A spectator's camera. Fire follows the next player; moving flies free.
class Spectator {
 public:
  /// Moves `camera` on from where it was.
  void advance(const Presence& self, const Intent& intent, Camera& camera);

  std::optional<Seat> followed() const { return followed_; }

 private:
  void follow_next(const Presence& self);

  std::optional<Seat> followed_;
  bool flying_ = false;
  bool was_firing_ = false;
};

}  // namespace blueline
