#include "client/input/magnetism.hpp"

namespace blueline {
namespace {

constexpr float kConeDeg = 6;
constexpr float kReachWu = 21;
constexpr float kFriction = 0.6F;
constexpr float kAdhesion = 0.7F;

}  // namespace

Vec2 magnetised(Vec2 stick_deg_per_s, const Presence& self, float strength) {
  const Pose own = self.pose();
  const Bullet bullet = self.next_bullet();
  const Scene scene = self.scene();
  const float zoom = magnification(bullet.weapon(), self.gunner().arsenal().zoom);
  float pull = 0;
  Vec2 follow_deg_per_s{};
  for (int seat = 0; seat < scene.seats(); ++seat) {
    const Pose other = scene[seat];
    const Vec3 offset = glm::conjugate(own.facing) * (centre(other) - bullet.muzzle);
    const float nearness = 1 - angle_between_deg(kForward, offset) * zoom / kConeDeg;
    if (!bullet.can_hit(seat, other) || nearness <= pull || glm::length(offset) > kReachWu * zoom ||
        !in_sight(self.map().solids, bullet.muzzle, other))
      continue;
    pull = nearness;
    const Vec3 drift = glm::conjugate(own.facing) * (other.velocity - own.velocity);
    follow_deg_per_s = glm::degrees(Vec2(drift.y, drift.z) / std::max(glm::length(offset), 1.0F));
  }
  pull = std::min(1.0F, 2 * pull) * strength;
  return stick_deg_per_s * (1 - kFriction * pull) + follow_deg_per_s * (kAdhesion * pull);
}

}  // namespace blueline
