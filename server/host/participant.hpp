#pragma once

#include "server/host/armoury.hpp"
#include "server/host/command_queue.hpp"
#include "shared/protocol/world_codec.hpp"

namespace blueline {

/// What a player's inputs tell of their link and their screen.
struct Latency {
  std::optional<Serial> newest_input;
  double input_arrived_s = 0;
  Receipts snapshots;
  float lead_ticks = 0;  ///< how far ahead of a snapshot they see themselves when it shows
  Moment lag_ticks = 0;  ///< the recent peak of how far their commands are ahead of their snapshots

  void add(const Input& input, double arrived_s, Tick now);
};

/// A player with a seat.
struct Participant {
  PeerId peer = 0;
  Standing standing;
  std::string pseudonym;           ///< empty if they have shown no identity
  std::optional<Spawn> post;       ///< where they always spawn, if they are part of a drill
  std::optional<Profile> profile;  ///< none until they have the map
  Armoury armoury;
  CommandQueue commands;
  Latency latency;
  Avatar avatar;
  Tick spawn_due = 0;
  Tick last_heard = 0;
  Tick last_touched = 0;      ///< when their controls last changed
  Tick under_fire_since = 0;  ///< the first hit since their shield was full
  bool predicts_well = false;

  Seat seat() const { return standing.seat; }
  bool wants_reports() const { return profile && profile->wants_reports; }
  Pose pose(const Rules& rules) const;
  /// Fills in what is known of their screen.
  void describe(PlayerScreen& screen) const;
};

}  // namespace blueline
