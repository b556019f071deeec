#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace blueline {

/// The host's count of simulation steps. State "at tick T" is the result of command T.
using Tick = std::int64_t;

/// A point in the host's time, in ticks with a fraction.
using Moment = double;

inline constexpr int kMomentStepsPerTick = 256;

/// Moments cross the wire in whole steps, so both sides round them first.
inline Moment round_moment(Moment moment) { return std::rint(moment * kMomentStepsPerTick) / kMomentStepsPerTick; }
inline Tick tick_before(Moment moment) { return static_cast<Tick>(std::floor(moment)); }
inline Tick tick_after(Moment moment) { return static_cast<Tick>(std::ceil(moment)); }

/// A counter that wraps; compare two with `serial_gap`.
using Serial = std::uint16_t;

/// How far `a` is ahead of `b`.
inline int serial_gap(Serial a, Serial b) { return static_cast<std::int16_t>(a - b); }

/// Remembers one value for each of the latest `Size` ticks.
template <class T, int Size>
class TickRing {
 public:
  /// The slot for `tick`. It still holds the value that it displaces, so that buffers are reused.
  T& claim(Tick tick) {
    Slot& slot = slots_[index(tick)];
    slot.tick = tick;
    return slot.value;
  }
  const T* find(Tick tick) const {
    const Slot& slot = slots_[index(tick)];
    return slot.tick == tick ? &slot.value : nullptr;
  }
  T* find(Tick tick) { return slots_[index(tick)].tick == tick ? &slots_[index(tick)].value : nullptr; }

 private:
  struct Slot {
    Tick tick = INT64_MIN;
    T value{};
  };
  static std::size_t index(Tick tick) { return static_cast<std::size_t>(tick) % Size; }

  std::vector<Slot> slots_{Size};
};

}  // namespace blueline
