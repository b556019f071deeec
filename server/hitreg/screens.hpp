#pragma once

#include <bitset>
#include <memory>

#include "server/hitreg/stream.hpp"

namespace blueline {

/// A player who has died or left, going on as they would have. Until the news reaches them they do not know, and their
/// commands keep coming; after that they hold the last of those.
struct Ghost : Track {
  MapPtr map;  ///< which may have ended with them
  Avatar avatar;
  Command command;
  Tick last_unaware = 0;  ///< the last tick whose command was made in the belief that they lived
};

/// What the host can tell of the players' own screens.
class Screens {
 public:
  /// Takes the next tick, and gives the ghosts of the lives that have just ended. Each goes on while anyone holds it.
  std::vector<std::shared_ptr<const Track>> advance(const WorldTick& world);

  /// Where the victim of this hit will see themselves when damage dealt now shows, looking at most `limit_s` ahead.
  /// Not alive if that life is long over.
  Pose foresee(const Hit& hit, float limit_s) const;
  /// The moment of their own movement that the player saw when the snapshot of `tick` showed, once that is known.
  std::optional<Moment> moment_shown_with(Seat seat, Tick tick) const;
  /// Whether the player is known to have had this snapshot in time to draw from it.
  bool had_snapshot(Seat seat, Tick tick) const;

  const MapPtr& map() const { return world_.map; }

 private:
  /// The command that moves the ghost in this tick, which is the present one or later.
  Command command_of(const Ghost& ghost, Tick tick) const;
  void step(Avatar& avatar, const Command& command, const Map& map) const;

  WorldTick world_;
  std::vector<std::shared_ptr<Ghost>> ghosts_;
  TickRing<std::bitset<kMaxPlayers>, History::kTicks> receipts_;  ///< who has acknowledged each snapshot
};

}  // namespace blueline
