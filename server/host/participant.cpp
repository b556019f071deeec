#include "server/host/participant.hpp"

namespace blueline {
namespace {

constexpr Moment kLagDecayTicksPerInput = 0.25;

}  // namespace

void Latency::add(const Input& input, double arrived_s, Tick now) {
  if (input.snapshot > now || (newest_input && serial_gap(input.sequence, *newest_input) <= 0)) return;
  newest_input = input.sequence;
  input_arrived_s = arrived_s;
  snapshots.add(input.snapshot);
  const auto ahead = static_cast<float>(std::clamp<Tick>(
      std::min(input.newest_command + 1, now + kMaxQueueTicks) - input.snapshot, 0, History::kTicks / 2));
  lead_ticks = std::clamp(input.lead_ticks, 0.0F, ahead);
  lag_ticks = std::max<Moment>(ahead, lag_ticks - kLagDecayTicksPerInput);
}

Pose Participant::pose(const Rules& rules) const {
  Pose result = pose_of(avatar, rules);
  result.team = standing.team;
  result.weapon = armoury.arsenal().weapon;
  result.charging = result.alive && armoury.arsenal().charging_since;
  return result;
}

void Participant::describe(PlayerScreen& screen) const {
  screen.avatar = avatar;
  commands.list(screen.commands);
  screen.lead_ticks = latency.lead_ticks;
  screen.acknowledged = latency.snapshots.newest().value_or(0);
}

}  // namespace blueline
