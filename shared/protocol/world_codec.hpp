#pragma once

#include <array>
#include <map>

#include "shared/protocol/wire.hpp"
#include "shared/sim/history.hpp"

// The part of a snapshot that is the same for everyone: each seat's pose, as a difference from where two frames that
// the player has acknowledged say it is heading, and the bullets fired in that tick. It is split into parts that each
// fit a datagram.
namespace blueline {

/// A pose at wire precision.
struct PackedPose {
  int identity = 0;  ///< the pose's flags and small counters
  int crouch = 0;
  int shield = 0;
  glm::ivec3 position{};
  glm::ivec3 velocity{};
  glm::ivec3 angles{};

  bool operator==(const PackedPose&) const = default;
};

PackedPose pack(const Pose& pose);
Pose unpack(const PackedPose& packed);

/// A pose as its difference from `base`, which both ends know.
void serialize(Wire& wire, PackedPose& pose, const PackedPose& base);

/// A bullet for others to draw.
struct Tracer {
  Seat shooter = 0;
  WeaponId weapon = 0;
  Vec3 direction = kForward;
};

using PackedFrame = std::vector<PackedPose>;
inline constexpr int kBaselineTicks = 128;

/// The latest snapshots that a player is known to have whole.
class Receipts {
 public:
  void add(Tick tick);
  const std::optional<Tick>& newest() const { return newest_; }
  /// How long before the newest the next one lies, if it is to be at least `ticks` before; 0 if there is none.
  int gap_of_at_least(int ticks) const;

 private:
  std::optional<Tick> newest_;
  std::uint32_t held_ = 0;  ///< bit n is the tick that lies n before the newest
};

/// The host's end.
class WorldSender {
 public:
  explicit WorldSender(int tick_hz) : tick_hz_(tick_hz) {}

  /// Starts a tick, and rounds `frame` to what players will receive.
  void record(Tick tick, Frame& frame);
  void add(const Tracer& tracer) { tracers_.push_back(tracer); }
  const std::vector<Tracer>& tracers() const { return tracers_; }

  /// The parts for one player. Players with the same baselines share the work.
  const std::vector<Bytes>& parts(const Receipts& receipts);

 private:
  int tick_hz_;
  Tick tick_ = 0;
  TickRing<PackedFrame, kBaselineTicks> frames_;
  std::vector<Tracer> tracers_;
  std::map<std::pair<int, int>, std::vector<Bytes>> parts_by_baselines_;
};

/// A player's end.
class WorldReceiver {
 public:
  explicit WorldReceiver(int tick_hz) : tick_hz_(tick_hz) {}

  /// Appends the part's tracers. True if it completes its tick, whose frame is then in the history.
  /// A part that is malformed, repeated or too old changes nothing.
  bool receive(Tick tick, std::span<const std::uint8_t> part, std::vector<Tracer>& tracers);

  const History& history() const { return history_; }

 private:
  struct Assembly {
    PackedFrame frame;
    unsigned missing_parts = 0;  ///< a bit for each
  };

  int tick_hz_;
  TickRing<Assembly, History::kTicks> frames_;
  History history_;
};

}  // namespace blueline
