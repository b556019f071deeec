#include "client/view/spectator.hpp"

namespace blueline {
namespace {

constexpr float kFlyWuPerS = 6;
constexpr Vec3 kOverShoulderWu{-1.3F, -0.4F, 0.35F};

}  // namespace

void Spectator::follow_next(const Presence& self) {
  const Scene scene = self.scene();
  for (int step = 1; step <= scene.seats(); ++step) {
    const int seat = (followed_.value_or(self.seat()) + step) % scene.seats();
    if (!scene[seat].alive) continue;
    followed_ = seat;
    return;
  }
}

void Spectator::advance(const Presence& self, const Intent& intent, Camera& camera) {
  const bool clicked = !std::exchange(was_firing_, intent.fire) && intent.fire;
  flying_ = (flying_ && !clicked) || intent.move != Vec3(0) || intent.jump || intent.crouch;
  if (flying_) followed_.reset();
  if (!flying_ && (clicked || !followed_ || !self.scene()[*followed_].alive)) follow_next(self);

  if (const Pose pose = followed_ ? self.scene()[*followed_] : Pose{}; pose.alive) {
    camera.orientation = glm::slerp(pose.facing, camera.orientation, std::exp(-self.frame_s() / 0.08F));
    camera.position =
        self.map().solids.sweep(eye(pose), eye(pose) + camera.orientation * kOverShoulderWu, {.radius_wu = 0.04F}).end;
    return;
  }
  fly_free(intent, self.frame_s(), camera);
}

void fly_free(const Intent& intent, float frame_s, Camera& camera) {
  const Vec3 move = intent.move + kUp * (static_cast<float>(intent.jump) - static_cast<float>(intent.crouch));
  const Vec2 bearing = bearing_deg(camera.orientation * kForward) + intent.turn_deg;
  camera.orientation = upright({bearing.x, std::clamp(bearing.y, -kMaxPitchDeg, kMaxPitchDeg)});
  camera.position += camera.orientation * move * (kFlyWuPerS * frame_s);
}

}  // namespace blueline
