#pragma once

#include "server/hitreg/model.hpp"
#include "shared/protocol/client_messages.hpp"

// The one check that holds what a client says against history. Range, sight and nearness are judged at the moment on
// the shooter's screen, never in the present.
namespace blueline {

/// A shot whose life, ammunition, cadence and aim the host has accepted.
struct AcceptedShot {
  Serial number = 0;
  Bullet bullet;
  Moment at = 0;  ///< on the shooter's own timeline
  Shot shot;
  Moment lag_ticks = 0;  ///< the most that the shooter's commands have lately been ahead of their snapshots
  float doubt_wu = 0;    ///< how far the shooter's own muzzle may be from ours, after commands were lost
};

/// When a shot enters the host's world. One that arrived late leaves the muzzle of its own tick, but does so now.
inline Moment in_present(Moment at, const Court& court) { return at + std::floor(court.now() - at); }

/// The evidence that arrives with a shot.
Evidence gather_evidence(const AcceptedShot& accepted, const Court& court);

Checked<Hit> check_claim(const Hit& claim, const Evidence& evidence, float doubt_wu, const Court& court);

}  // namespace blueline
