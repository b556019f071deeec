#include "server/host/command_queue.hpp"

namespace blueline {
namespace {

constexpr double kRepeatS = 0.3;

}  // namespace

void CommandQueue::add(const Input& input, Tick now) {
  Tick tick = input.newest_command - std::ssize(input.commands);
  for (const Command& command : input.commands) {
    if (++tick > now + kTicks) break;
    if (tick > now) {
      newest_ = std::max(newest_, tick);
      const Entry* const known = entries_.find(tick);
      if (tick == input.newest_command) {
        entries_.claim(tick) = {command, input.check};
      } else if (known == nullptr || known->command != command) {
        entries_.claim(tick) = {command};
      }
    } else if (tick > last_tick_) {
      // Too late for its own tick, but a better guess than an older one.
      last_ = command;
      last_tick_ = tick;
      last_heard_ = now;
    }
  }
}

CommandQueue::Entry CommandQueue::take(Tick tick, const Rules& rules) {
  taken_ = tick;
  std::erase_if(guesses_, [&](Tick guessed) { return guessed <= tick - rules.tick_hz; });
  if (const Entry* const entry = entries_.find(tick)) {
    last_ = entry->command;
    last_tick_ = last_heard_ = tick;
    return *entry;
  }
  if (static_cast<Moment>(tick - last_heard_) > rules.ticks(kRepeatS)) last_ = {.turn = last_.turn};
  guesses_.push_back(tick);
  return {.command = last_, .guessed = true};
}

void CommandQueue::list(std::vector<Command>& commands) const {
  commands.assign(1, last_);
  for (Tick tick = taken_ + 1; tick <= std::min(newest_, taken_ + kMaxQueueTicks); ++tick) {
    const Entry* const entry = entries_.find(tick);
    commands.push_back(entry != nullptr ? entry->command : commands.back());
  }
}

}  // namespace blueline
