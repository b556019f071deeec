#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shared/core/time.hpp"

namespace blueline {

/// An offset between clocks, in ticks, that follows the worst of recent samples while ignoring a rare outlier.
class SteeredOffset {
 public:
  void add(double sample, double now_ticks);
  /// Slews towards the samples; it jumps only when slewing would take too long.
  void advance(double elapsed_ticks, int tick_hz);
  double value() const { return value_; }

 private:
  std::vector<double> worst_by_period_;
  double period_ends_ = 0;
  double target_ = 0;
  double value_ = 0;
};

/// What a player has measured of their link.
struct LinkQuality {
  float rtt_ms = 0;
  float jitter_ms = 0;
  float loss_percent = 0;
  float view_delay_ms = 0;  ///< how far the drawn world is behind a snapshot that has just arrived
};

/// A player's two clocks. Commands run ahead of the host, so that each arrives just before its tick.
/// The view runs behind it, so that there is always a snapshot on both sides of what is drawn.
class ClockSync {
 public:
  /// `rtt_s` is a first guess.
  ClockSync(int tick_hz, double rtt_s);

  /// A whole snapshot, and the host's echo of our newest input.
  struct Sample {
    Tick tick = 0;
    double arrived_s = 0;
    std::optional<Serial> input;
    float held_ticks = 0;
  };

  void on_input_sent(Serial sequence, double now_s);
  void on_snapshot(const Sample& sample);
  /// Starts a frame. It needs a snapshot first.
  void advance(double now_s);

  bool started() const { return newest_.has_value(); }
  /// Whether the round trip is measured, and no longer the first guess.
  bool measured() const { return echoes_ > 0; }
  Moment command_moment() const { return command_moment_; }
  /// Never goes back, nor past the newest snapshot.
  Moment view_moment() const { return view_moment_; }
  double silence_s() const { return now_s_ - newest_->arrived_s; }
  const LinkQuality& quality() const { return quality_; }

 private:
  struct Sent {
    Serial sequence = 0;
    double at_s = -1;
  };

  void measure(double frame_s);
  void count_loss();

  int tick_hz_;
  std::array<Sent, 512> sent_{};
  std::optional<Sample> newest_;
  Tick fresh_gap_ = 0;  ///< the longest step between this frame's snapshots; 0 if there were none
  TickRing<bool, 256> arrived_;
  Tick counted_through_ = 0;
  SteeredOffset command_offset_;
  SteeredOffset view_offset_;
  int echoes_ = 0;  ///< counts only the first few
  double now_s_ = -1;
  Moment command_moment_ = 0;
  Moment view_moment_ = 0;
  LinkQuality quality_;
};

}  // namespace blueline
