#pragma once

#include <array>

#include "client/view/effects.hpp"
#include "client/view/figures.hpp"

namespace blueline {

/// The other players and the missiles as they are drawn: striding, flaring when hit, and falling.
class Cast {
 public:
  void advance(const Vista& vista, Effects& effects);
  /// Flares a shield before the host has confirmed the hit.
  void flare(Seat seat) { actors_[seat].flare = 1; }
  void draw(const Vista& vista, Picture& picture) const;

 private:
  struct Actor {
    Pose pose;  ///< the last one alive
    bool alive = false;
    float stride_wu = 0;
    float flare = 0;
    float recharge = 0;
    float dead_s = 1e6F;
  };

  static void draw_living(const Actor& actor, const Vista& vista, Picture& picture);

  std::array<Actor, kMaxPlayers> actors_;
  float until_smoke_s_ = 0;
};

/// The thin line that a charging weapon shows from `muzzle` along the aim of `pose`.
void add_aiming_line(Picture& picture, const Pose& pose, Vec3 muzzle, const Vista& vista);

}  // namespace blueline
