#pragma once

#include <memory>
#include <vector>

#include "shared/sim/pose.hpp"

namespace blueline {

/// Every seat's pose at one tick.
using Frame = std::vector<Pose>;

/// Poses that take the place of one seat's from a tick on.
struct Track {
  Seat seat = 0;
  Tick from = 0;
  std::vector<Pose> poses;  ///< one for each tick; never empty
};
using Tracks = std::span<const std::shared_ptr<const Track>>;

/// The world at one moment, between two frames. It lasts until the history next changes.
class Scene {
 public:
  Scene() = default;
  Scene(const Frame& before, const Frame& after, float fraction)
      : before_(before), after_(after), fraction_(fraction), seats_(static_cast<int>(before.size())) {}

  /// Lays the tracks over it, the first for each seat. `tick` is that of the earlier frame, which the later follows.
  void overlay(Tracks tracks, Tick tick);

  int seats() const { return seats_; }
  /// An empty seat's pose is not alive.
  Pose operator[](int seat) const { return blend(roughly(seat), later(seat), fraction_); }
  /// The pose at the earlier frame, which is cheaper, for a first coarse test.
  const Pose& roughly(int seat) const { return pose_in(before_, seat, tick_); }
  /// How far the seat's position can be from `roughly`.
  float drift_wu(int seat) const {
    return later(seat).alive ? glm::distance(roughly(seat).position, later(seat).position) : 0;
  }

 private:
  static constexpr Pose kNobody{};

  const Pose& later(int seat) const { return pose_in(after_, seat, tick_ + 1); }
  const Pose& pose_in(std::span<const Pose> frame, int seat, Tick tick) const {
    for (const std::shared_ptr<const Track>& track : tracks_) {
      if (track->seat == seat && tick >= track->from)
        return track->poses[std::min(tick - track->from, std::ssize(track->poses) - 1)];
    }
    return seat < std::ssize(frame) ? frame[seat] : kNobody;
  }

  std::span<const Pose> before_;
  std::span<const Pose> after_;
  float fraction_ = 0;
  int seats_ = 0;
  Tracks tracks_;
  Tick tick_ = 0;
};

/// Recent frames, as rounded for the wire. The host has them all; a player has those that arrived.
class History {
 public:
  /// Two seconds at the fastest tick rate.
  static constexpr int kTicks = 256;

  /// The frame to fill for `tick`.
  Frame& record(Tick tick) {
    newest_ = std::max(newest_, tick);
    return frames_.claim(tick);
  }

  Tick newest() const { return newest_; }
  /// There must be one.
  const Frame& newest_frame() const { return *frames_.find(newest_); }

  /// Interpolates across missing frames, and never extrapolates: past the newest frame, that one holds.
  Scene at(Moment moment) const;

 private:
  TickRing<Frame, kTicks> frames_;
  Tick newest_ = 0;
};

/// A history, with any tracks laid over it. Both must outlive it, and with tracks the history must lack no frame.
class HistoryView {
 public:
  HistoryView(const History& history, Tracks tracks = {}) : history_(history), tracks_(tracks) {}

  Tick newest() const { return history_.newest(); }
  Scene at(Moment moment) const;

 private:
  const History& history_;
  Tracks tracks_;
};

}  // namespace blueline
