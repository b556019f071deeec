#include "server/lab/witnesses.hpp"

namespace blueline {
namespace {

/// Rays to a mesh of points over the outline of every hit volume, and down its axis.
bool wholly_hidden(const Solids& solids, Vec3 muzzle, const Pose& pose) {
  constexpr int kAround = 12;
  constexpr int kAlong = 4;
  const Vec3 direction = unit(centre(pose) - muzzle);
  const Vec3 left = left_of(direction);
  const Vec3 up = glm::cross(direction, left);
  for (const Volume& volume : Volumes(pose)) {
    for (int along = 0; along <= (volume.a == volume.b ? 0 : kAlong); ++along) {
      const Vec3 on_axis = glm::mix(volume.a, volume.b, static_cast<float>(along) / kAlong);
      if (solids.clear_line(muzzle, on_axis)) return false;
      for (int around = 0; around < kAround; ++around) {
        const auto [sin, cos] = portable::sin_cos(2 * kPi * static_cast<float>(around) / kAround);
        if (solids.clear_line(muzzle, on_axis + (left * cos + up * sin) * volume.radius_wu)) return false;
      }
    }
  }
  return true;
}

}  // namespace

Witnesses::Witnesses(Stage& stage) : game_(stage.game()) {
  stage.after_each_frame([this](const Player& player) { remember(player); });
  stage.game().observer().witness = [this](const Hit& hit, Tick decided, Vec3 muzzle) {
    return was_behind_cover(hit, decided, muzzle);
  };
}

void Witnesses::remember(const Player& player) {
  const Presence& self = player.presence();
  const Prediction& prediction = self.prediction();
  const std::vector<Command> newest = prediction.latest_commands(1);
  std::deque<DrawnFrame>& frames = frames_[self.seat()];
  frames.push_back({self.history().newest(), prediction.now(), self.pose(), prediction.newest_command(),
                    prediction.avatar(),
                    newest.empty() ? Command{.turn = prediction.avatar().body.turned} : newest[0]});
  while (frames.front().newest_snapshot < self.history().newest() - 2 * History::kTicks) frames.pop_front();
}

Pose Witnesses::lived_on(const DrawnFrame& last_alive, Moment until) const {
  const Rules& rules = game_.rules();
  Avatar avatar = last_alive.avatar;
  Pose before = pose_of(avatar, rules);
  for (Tick tick = last_alive.stepped; tick <= tick_before(until); ++tick) {
    before = pose_of(avatar, rules);
    step_avatar(avatar, last_alive.command, rules, *game_.map());
  }
  return blend(before, pose_of(avatar, rules), static_cast<float>(until - std::floor(until)));
}

// The snapshot of the tick in which damage is dealt shows it, and so does any later one.
std::optional<bool> Witnesses::was_behind_cover(const Hit& hit, Tick decided, Vec3 muzzle) const {
  const auto known = frames_.find(hit.seat);
  if (known == frames_.end()) return std::nullopt;
  const std::deque<DrawnFrame>& frames = known->second;
  const auto shown = std::ranges::lower_bound(frames, decided, {}, &DrawnFrame::newest_snapshot);
  if (shown == frames.end()) return std::nullopt;
  const auto last_alive =
      std::find_if(std::make_reverse_iterator(shown + 1), frames.rend(),
                   [&](const DrawnFrame& frame) { return frame.own.alive && frame.own.life == hit.life; });
  if (last_alive == frames.rend()) return std::nullopt;
  const bool is_alive = &*last_alive == &*shown;
  return wholly_hidden(game_.map()->solids, muzzle, is_alive ? shown->own : lived_on(*last_alive, shown->now));
}

}  // namespace blueline
