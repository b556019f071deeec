#pragma once

#include "server/host/roster.hpp"

namespace blueline {

/// Works out what players see of themselves, from their queued commands and measured latency.
class HostScreens : public Screens {
 public:
  HostScreens(const Roster& roster, const Rules& rules, const Map& map, Tick now)
      : roster_(roster), rules_(rules), map_(map), now_(now) {}

  Pose foresee(Seat seat, float limit_s) const override {
    const Participant* const player = roster_.find(seat);
    if (player == nullptr) return {};
    const float ahead_ticks = std::min(player->latency.lead_ticks, limit_s * static_cast<float>(rules_.tick_hz));
    const auto whole_ticks = static_cast<int>(ahead_ticks);
    Avatar avatar = player->avatar;
    Pose before;
    for (int step = 0; step <= whole_ticks; ++step) {
      before = pose_of(avatar, rules_);
      step_avatar(avatar, player->commands.peek(now_ + step + 1), rules_, map_);
    }
    return blend(before, pose_of(avatar, rules_), ahead_ticks - static_cast<float>(whole_ticks));
  }

  std::optional<Moment> moment_shown_with(Seat seat, Tick tick) const override {
    const Participant* const player = roster_.find(seat);
    if (player == nullptr || player->latency.snapshots.newest() < tick) return std::nullopt;
    return static_cast<Moment>(tick) + player->latency.lead_ticks;
  }

 private:
  const Roster& roster_;
  const Rules& rules_;
  const Map& map_;
  Tick now_;
};

}  // namespace blueline
