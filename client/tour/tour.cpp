#include "client/tour/tour.hpp"

#include <fmt/args.h>

namespace blueline {

bool Tour::is_set_up(const Player& player) const {
  const Edition& edition = player.presence().edition();
  return edition.preset == lesson().preset && player.book().model_names()[edition.rules->hitreg] == lesson().model;
}

void Tour::set_up(Player& player) {
  player.profile().link = {lesson().rtt_ms};
  player.profile().spectating = false;
  if (is_set_up(player)) return;
  player.command(fmt::format("rules {}", lesson().preset));
  player.command(fmt::format("model {}", lesson().model));
}

void Tour::advance(Player& player, bool inspecting) {
  constexpr float kAskAgainS = 1.5F;
  until_asking_s_ -= player.presence().frame_s();
  if (!watching_ && until_asking_s_ <= 0) {
    set_up(player);
    until_asking_s_ = kAskAgainS;
  }
  watching_ = watching_ || is_set_up(player);
  if (!watching_) return;
  if (std::optional<std::string> result = lesson().watch({player, inspecting, target(player.presence())}, progress_)) {
    go_on();
    result_ = std::move(*result);
  } else if (!lesson().changes_set_up && (!is_set_up(player) || player.profile().link.rtt_ms != lesson().rtt_ms)) {
    // A stray key must not leave a lesson that cannot be done, or that shows something else than it says.
    std::tie(watching_, until_asking_s_) = std::pair(false, 0);
  }
}

bool Tour::skip() {
  if (index_ + 1 == lessons().size()) return false;
  const bool was_needed = !lesson().follows_on;
  go_on();
  while (was_needed && lesson().follows_on) go_on();
  return true;
}

void Tour::go_on() {
  ++index_;
  std::tie(watching_, until_asking_s_) = std::pair(false, 0);
  progress_ = {.earlier_deg_per_s = progress_.fastest_deg_per_s};
  result_.clear();
}

std::string Tour::task(const Bindings& bindings) const {
  fmt::dynamic_format_arg_store<fmt::format_context> keys;
  for (const ControlInfo& info : kControls)
    keys.push_back(fmt::arg(std::string(info.key).c_str(), fmt::format("[{}]", bindings.hint(info.control))));
  return fmt::vformat(lesson().task, keys);
}

std::optional<Seat> Tour::target(const Presence& self) const {
  constexpr float kRoamsWu = 3;
  const Scene scene = self.scene();
  for (const DummyPost& post : self.map().dummies) {
    if (post.drill != lesson().target.drill || post.spawn.feet.x != lesson().target.range_wu) continue;
    for (int seat = 0; seat < scene.seats(); ++seat) {
      if (seat != self.seat() && scene[seat].alive && glm::distance(scene[seat].position, post.spawn.feet) < kRoamsWu)
        return seat;
    }
  }
  return std::nullopt;
}

}  // namespace blueline
