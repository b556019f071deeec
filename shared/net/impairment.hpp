#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/random.hpp"
#include "shared/net/transport.hpp"

namespace blueline {

inline constexpr float kMaxRttMs = 2000;
inline constexpr float kMaxJitterMs = 500;
inline constexpr float kMaxLossPercent = 90;

/// A simulated link. Each direction has half the round trip and all of the rest.
struct LinkSettings {
  float rtt_ms = 0;
  float jitter_ms = 0;  ///< each packet's delay varies uniformly by this much either way
  float loss_percent = 0;
  float burst_packets = 1;  ///< the mean length of a run of losses
  float reorder_percent = 0;
  float duplicate_percent = 0;

  bool operator==(const LinkSettings&) const = default;
};

struct LinkPreset {
  std::string_view key;
  std::string_view name;
  LinkSettings settings;
};

inline constexpr std::array kLinkPresets{
    LinkPreset{"lan", "LAN", {}},
    LinkPreset{"wifi", "Wi-Fi", {12, 5, 1, 2}},
    LinkPreset{"broadband", "2007 broadband", {100, 10, 1}},
    LinkPreset{"bad", "Bad", {200, 30, 5, 2, 1, 1}},
};

/// "100 ms ±10, 1% loss"
std::string describe(const LinkSettings& link);

/// One direction of a simulated link, for the in-memory link and for real UDP alike.
class Lane {
 public:
  explicit Lane(Random random) : random_(random) {}

  /// May lose, delay, reorder or repeat the arrival, whose time is when it was sent.
  void send(Arrival arrival, const LinkSettings& link);
  /// Delivers it once and in order: each loss costs a resend, as with ENet.
  void send_reliably(Arrival arrival, const LinkSettings& link);

  /// Appends what has arrived by `now_s`.
  void collect(double now_s, std::vector<Arrival>& arrivals);
  /// When the next packet is due; infinite if none is on its way.
  double next_due_s() const;

 private:
  bool loses(const LinkSettings& link);
  double delay_s(const LinkSettings& link);
  void enqueue(Arrival arrival);

  Random random_;
  std::vector<Arrival> on_the_way_;  ///< by time of arrival
  bool lost_last_ = false;
  double last_reliable_s_ = 0;
};

}  // namespace blueline
