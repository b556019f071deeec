#pragma once

#include <optional>

#include "shared/sim/history.hpp"

namespace blueline {

/// The distance that a bullet of this weapon covers in no time.
float instant_reach_wu(const WeaponRules& weapon);
/// The time that it needs to reach `distance_wu`.
float flight_s(const WeaponRules& weapon, float distance_wu);

/// A bullet landing on a player.
struct Hit {
  Seat seat = 0;
  Life life = 0;
  Part part = Part::body;
  Vec3 point{};
};

/// What is fixed about a bullet when it leaves the muzzle.
struct Bullet {
  Seat shooter = 0;
  Team team = 0;
  WeaponId weapon_id = 0;
  RulesPtr rules;
  Vec3 muzzle{};
  Vec2 error_deg{};  ///< its spread, to the left and up
  int place_in_burst = 0;

  const WeaponRules& weapon() const { return rules->weapons[weapon_id]; }
  /// Where the bullet goes when aimed along `aim`.
  Vec3 with_spread(Vec3 aim) const;
  bool can_hit(Seat seat, const Pose& pose) const { return pose.alive && seat != shooter && opposed(team, pose.team); }
  /// Ticks from firing until it reaches `distance_wu`.
  Moment ticks_to(float distance_wu) const {
    return static_cast<Moment>(flight_s(weapon(), distance_wu)) * rules->tick_hz;
  }
};

/// A bullet on its way through some history: the host's present, its past, or a player's screen.
class Flight {
 public:
  enum class Reach { counts, passes_through };

  /// With `passes_through`, nobody within instant reach is hit.
  Flight(Bullet bullet, Vec3 aim, Moment start, const Solids& solids, Reach reach = Reach::counts);

  /// Flies on to `until`, swept against moving hit volumes. True once it has landed.
  bool advance(const HistoryView& history, Moment until);

  const Bullet& bullet() const { return bullet_; }
  Vec3 direction() const { return direction_; }
  Moment start() const { return start_; }
  Vec3 point_at(float distance_wu) const { return bullet_.muzzle + direction_ * distance_wu; }
  float flown_wu() const { return flown_wu_; }
  bool landed() const { return landed_; }
  const std::optional<Hit>& hit() const { return hit_; }
  /// What ends the flight if no player does; it has no brush if the bullet runs out of range.
  const Trace& wall() const { return wall_; }

 private:
  void fly_leg(const Scene& from, const Scene& to, float to_wu);

  Bullet bullet_;
  Vec3 direction_;
  Moment start_;
  Moment reached_;
  Trace wall_;
  float length_wu_;
  float flown_wu_ = 0;
  bool instant_leg_due_;
  bool landed_ = false;
  std::optional<Hit> hit_;
};

}  // namespace blueline
