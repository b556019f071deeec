#pragma once

#include "shared/sim/flight.hpp"

namespace blueline {

/// A homing missile. It flies straight between steering steps, which fall at its own rate wherever the ticks do,
/// so it can be dodged in the same way at any tick or frame rate.
class Missile {
 public:
  Missile(const Bullet& bullet, Vec3 aim, Moment launched, const Solids& solids);

  /// Flies as far as history goes. True once it has hit something or run out of range.
  bool advance(const History& history, const Solids& solids);

  /// Stays where it is through the tick `now`, instead of advancing.
  void wait(Tick now, const Solids& solids);

  const Bullet& bullet() const { return leg_.bullet(); }
  Vec3 position() const { return leg_.point_at(leg_.flown_wu()); }
  Vec3 velocity() const { return leg_.direction() * bullet().weapon().speed_wu_per_s; }
  std::optional<Seat> target() const { return target_; }
  const std::optional<Hit>& hit() const { return leg_.hit(); }

 private:
  void begin_leg(Vec3 heading, Moment start, const Solids& solids);
  Vec3 steer(const Scene& scene, const Solids& solids);

  Flight leg_;
  Moment next_step_;
  Moment may_lock_at_;
  float earlier_legs_wu_ = 0;
  std::optional<Seat> target_;
};

}  // namespace blueline
