#include "shared/bot/drill.hpp"

namespace blueline {

Drill::Kind Drill::called(std::string_view name) {
  return static_cast<Kind>((std::ranges::find(kNames, name) - kNames.begin()) % std::ssize(kNames));
}

// Legs are drawn in pairs and the longer one goes homewards. So their lengths are uniform, yet the target does not
// drift away.
float Drill::next_leg_s(bool heading_home) {
  if (paired_leg_s_) return *std::exchange(paired_leg_s_, std::nullopt);
  const float first_s = random_.uniform(0.25F, 0.75F);
  const auto [shorter_s, longer_s] = std::minmax({first_s, random_.uniform(0.25F, 0.75F)});
  paired_leg_s_ = heading_home ? shorter_s : longer_s;
  return heading_home ? longer_s : shorter_s;
}

Intent Drill::think(const Presence& self) {
  const Pose own = self.pose();
  if (!own.alive || kind_ == Kind::stand) return {};
  if (std::exchange(life_, own.life) != own.life) home_ = own.position + (kind_ == Kind::jink ? kUp * 1.5F : Vec3(0));
  const Vec2 offset{glm::dot(own.position - home_, own.facing * kLeft), own.position.z - home_.z};

  leg_left_s_ -= self.frame_s();
  if (kind_ == Kind::cross || kind_ == Kind::cover) {
    if (offset.x * stick_.x > (kind_ == Kind::cross ? kCrossWu : kCoverWu)) stick_ = -stick_;
  } else if (leg_left_s_ <= 0) {
    stick_ = kind_ == Kind::strafe ? -stick_ : Vec2(unit({random_.direction() - offset * 0.6F, 0}));
    leg_left_s_ += next_leg_s(glm::dot(offset, stick_) < 0);
  }
  return {.move = {0, stick_}};
}

}  // namespace blueline
