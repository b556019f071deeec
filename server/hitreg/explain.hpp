#pragma once

#include "server/hitreg/model.hpp"

namespace blueline {

/// The player that a bullet was meant for, in the life that the shooter saw.
struct Quarry {
  Seat seat = 0;
  Life life = 0;

  bool lives_in(const Scene& scene) const {
    const Pose pose = scene[seat];
    return pose.alive && pose.life == life;
  }
};

/// Gives a flight that hit nobody its cause, and the distance by which it passed the quarry.
void explain_miss(Verdict& verdict, const Flight& flight, const Quarry& quarry, const Evidence& evidence,
                  const Court& court);

Testimony testimony_of(const Evidence& evidence, const std::optional<Quarry>& quarry, const Court& court);

/// The inspector's picture of the bullet; nothing if its moment on screen was refused.
std::optional<Diagram> draw_diagram(const Quarry& quarry, const Evidence& evidence, const Court& court);

}  // namespace blueline
