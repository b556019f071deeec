#pragma once

#include "shared/protocol/client_messages.hpp"

namespace blueline {

/// The longest command queue that is believed.
inline constexpr Tick kMaxQueueTicks = 12;

/// One player's commands, each waiting for the tick that it is numbered for. The player's clock keeps the queue short.
class CommandQueue {
 public:
  struct Entry {
    Command command;
    std::optional<std::uint8_t> check;  ///< of the avatar that the player predicted
    bool guessed = false;
  };

  /// `now` is the last tick that has run.
  void add(const Input& input, Tick now);

  /// The command for `tick`. If it is missing, the last movement is repeated for a while, and then the body stops.
  Entry take(Tick tick, const Rules& rules);
  /// The command of the last tick taken, and then of each tick up to the newest that is waiting.
  void list(std::vector<Command>& commands) const;

  /// How many of the last second's commands were guessed.
  int recent_guesses() const { return static_cast<int>(guesses_.size()); }

 private:
  static constexpr int kTicks = 256;

  TickRing<Entry, kTicks> entries_;
  Command last_;
  Tick taken_ = 0;
  Tick newest_ = 0;
  Tick last_tick_ = 0;
  Tick last_heard_ = 0;
  std::vector<Tick> guesses_;
};

}  // namespace blueline
