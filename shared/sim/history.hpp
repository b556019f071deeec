#pragma once

#include <vector>

#include "shared/sim/pose.hpp"

namespace blueline {

/// Every seat's pose at one tick.
using Frame = std::vector<Pose>;

/// The world at one moment, between two frames. It lasts until the history next changes.
class Scene {
 public:
  Scene() = default;
  Scene(const Frame& before, const Frame& after, float fraction)
      : before_(before), after_(after), fraction_(fraction) {}

  int seats() const { return static_cast<int>(before_.size()); }
  /// An empty seat's pose is not alive.
  Pose operator[](int seat) const {
    if (seat >= seats()) return {};
    return seat < std::ssize(after_) ? blend(before_[seat], after_[seat], fraction_) : before_[seat];
  }
  /// The pose at the earlier frame, which is cheaper, for a first coarse test.
  const Pose& roughly(int seat) const { return before_[seat]; }
  /// How far the seat's position can be from `roughly`.
  float drift_wu(int seat) const {
    return seat < std::ssize(after_) ? glm::distance(before_[seat].position, after_[seat].position) : 0;
  }

 private:
  std::span<const Pose> before_;
  std::span<const Pose> after_;
  float fraction_ = 0;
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

}  // namespace blueline
