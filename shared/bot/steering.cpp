#include "shared/bot/steering.hpp"

namespace blueline {

Vec2 turn_towards(const Presence& self, Vec3 direction) {
  const Body& body = self.prediction().avatar().body;
  if (body.kind == BodyKind::foot) {
    const Vec2 turn = bearing_deg(direction) - bearing_deg(self.pose().facing * kForward);
    return {std::remainder(turn.x, 360.0F), turn.y};
  }
  constexpr float kGainPerS = 14;
  constexpr float kDamping = 1.3F;
  const Vec2 error_deg = bearing_deg(glm::conjugate(body.orientation) * direction);
  return (error_deg * kGainPerS - Vec2(body.spin_deg_per_s.z, -body.spin_deg_per_s.y) * kDamping) * self.frame_s();
}

Vec3 stick_for(const Presence& self, Vec3 wanted) {
  const Body& body = self.prediction().avatar().body;
  if (body.kind == BodyKind::ship) {
    constexpr float kBraking = 1.5F;
    return glm::conjugate(body.orientation) *
           (wanted + (wanted - body.velocity / self.rules().ship_wu_per_s) * kBraking);
  }
  const Vec3 left = body.orientation * kLeft;
  return {glm::dot(wanted, glm::cross(left, kUp)), glm::dot(wanted, left), 0};
}

Vec3 led_aim(const Presence& self, const Pose& target, Part part) {
  const Bullet bullet = self.next_bullet();
  const Pose arrived = at_arrival(bullet, target);
  return unit((part == Part::head ? Volumes(arrived).head().a : centre(arrived)) - bullet.muzzle);
}

}  // namespace blueline
