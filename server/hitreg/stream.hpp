#pragma once

#include <variant>

#include "shared/protocol/client_messages.hpp"
#include "shared/protocol/verdict.hpp"

// All that hit registration is fed. The same stream gives the same verdicts, and a match file stores it whole.
namespace blueline {

/// What the host knows of one player's own screen.
struct PlayerScreen {
  Avatar avatar;                  ///< after this tick's command
  std::vector<Command> commands;  ///< this tick's, and then those that wait in the queue; never empty
  float lead_ticks = 0;           ///< how far ahead of a snapshot they see themselves when it shows
  Tick acknowledged = 0;          ///< the newest snapshot that they are known to have
};

/// A pull of the trigger, as the host took it.
struct TakenShot {
  Serial number = 0;
  Bullet bullet;
  Moment at = 0;  ///< on the shooter's own timeline
  Shot shot;
  Moment lag_ticks = 0;  ///< the most that the shooter's commands have lately been ahead of their snapshots
  float doubt_wu = 0;    ///< how far the shooter's own muzzle may be from ours, after commands were lost
  /// Set if life, ammunition, cadence or aim did not allow it. No model judges it then.
  std::optional<Reason> refusal;
};

struct HeardClaim {
  Seat shooter = 0;
  Claim claim;
};

/// The player has left, and their undecided bullets with them.
struct Departure {
  Seat seat = 0;
};

using RefereeEvent = std::variant<TakenShot, HeardClaim, Departure>;

/// The world at one tick, by seat.
struct WorldTick {
  Tick tick = 0;
  RulesPtr rules;
  MapPtr map;
  Frame frame;  ///< at wire precision, as players get it
  std::vector<PlayerScreen> screens;
};

/// One tick of the stream.
struct RefereeTick {
  WorldTick world;
  std::vector<RefereeEvent> events;  ///< in the order that they were taken
};

/// When a shot enters the host's world. One that arrived late leaves the muzzle of its own tick, but does so now.
inline Moment in_present(Moment at, Tick now) { return at + std::floor(static_cast<Moment>(now) - at); }

/// The tick whose rules govern a deed.
inline Tick governing_tick(Moment at, Tick now) { return std::min(tick_after(at), now); }

}  // namespace blueline
