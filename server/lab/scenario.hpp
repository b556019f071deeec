#pragma once

#include "shared/bot/drill.hpp"
#include "shared/rules/rules.hpp"

namespace blueline {

/// A staged fight between one shooter and one target.
struct Scenario {
  enum class Manner {
    track,  ///< follows the target and fires burst after burst
    swipe,  ///< sweeps the aim across the target and fires in passing
    peek,   ///< both shoot, each stepping out of cover in turn
  };

  std::string_view name;
  std::string_view summary;
  WeaponId weapon = 0;
  Drill::Kind drill = Drill::Kind::stand;
  Manner manner = Manner::track;
};

inline constexpr std::array kScenarios{
    Scenario{"steady", "The target crosses at constant speed; nobody fires near its turns.", weapon_called("rifle"),
             Drill::Kind::cross},
    Scenario{"strafe", "The target reverses every 0.25 to 0.75 s.", weapon_called("rifle"), Drill::Kind::strafe},
    Scenario{"cover", "The target ducks in and out behind the edge of a wall.", weapon_called("rifle"),
             Drill::Kind::cover},
    Scenario{"ship", "The target is a ship that thrusts in a new direction every 0.25 to 0.75 s.",
             weapon_called("rifle"), Drill::Kind::jink},
    Scenario{"swipe", "A sniper sweeps the aim across a strafing target and fires in passing.", weapon_called("sniper"),
             Drill::Kind::strafe, Scenario::Manner::swipe},
    Scenario{"peek", "Two snipers step out of cover in turn; the match is run once for each model.",
             weapon_called("sniper"), Drill::Kind::stand, Scenario::Manner::peek},
};

/// The standard deviation of a shooter's error at the target, in each direction.
inline constexpr float kHandErrorWu = 0.04F;

/// The shooter of the scenarios that track and swipe. It stands still, aims at the torso, and leads as if the target's
/// velocity will hold. It sees only what its player sees, so it can play over any link.
class Marksman {
 public:
  Marksman(const Scenario& scenario, std::uint64_t seed) : scenario_(scenario), random_(seed) {}

  Intent think(const Presence& self);

 private:
  bool clear_of_turns(const Presence& self, const Pose& target) const;
  /// Pulls come at an uneven rhythm of their own. Firing the moment the target showed would lock every burst
  /// to the same few points of its path, and sample only those.
  bool pull_is_due(const Presence& self);
  /// Moves the sweep on, and says whether this is the frame in which it passes the target.
  bool sweep(float frame_s);

  Scenario scenario_;
  Random random_;
  std::optional<std::uint32_t> error_drawn_for_;
  Vec2 error_wu_{};
  float until_pull_s_ = 0;
  float sweep_wu_ = 0;
  float sweep_wu_per_s_ = 0;
};

/// The direction at `part` of the target, led, and off by `error_wu` to the left and up.
Vec3 aim_with_error(const Presence& self, const Pose& target, Part part, Vec2 error_wu);

}  // namespace blueline
