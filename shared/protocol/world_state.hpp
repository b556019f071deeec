#pragma once

#include "shared/protocol/host_messages.hpp"
#include "shared/protocol/world_codec.hpp"

// What everyone is told of a tick, live or in a replay.
namespace blueline {

/// The world at one tick.
struct WorldState {
  Frame frame;
  std::vector<Tracer> tracers;
  std::vector<MissileState> missiles;
};

/// A bullet left a muzzle, ours or another player's. Its flight is in view time and has not been advanced.
struct Fired {
  Flight flight;
  int place_in_burst = 0;
};

/// Another player's bullet, leaving the place where history has them.
inline Fired refire(const Tracer& tracer, Tick tick, const History& history, RulesPtr rules, const Solids& solids) {
  const auto at = static_cast<Moment>(tick);
  const Pose shooter = history.at(at)[tracer.shooter];
  return {Flight({tracer.shooter, shooter.team, tracer.weapon, std::move(rules), eye(shooter)}, tracer.direction, at,
                 solids)};
}

}  // namespace blueline
