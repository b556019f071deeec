#include "shared/sim/movement.hpp"

namespace blueline {
namespace {

/// Lets `rate` follow `commanded` for one tick, and returns the distance covered meanwhile.
/// Near `commanded`, where rounding would stall the approach, it arrives.
Vec3 follow(Vec3& rate, Vec3 commanded, float time_constant_s, float tick_s, float steps) {
  const float closed = 1 - portable::exp(-tick_s / time_constant_s);
  const Vec3 gap = rate - commanded;
  rate = glm::length(gap) * closed * steps < 1 ? commanded : rate - gap * closed;
  return commanded * tick_s + gap * (time_constant_s * closed);
}

/// The roll that brings the wings level. It fades out as the nose points up or down, where level means nothing.
float levelling_deg(const Body& body, const Rules& rules) {
  const Vec3 up = glm::conjugate(body.orientation) * kUp;
  const float limit_deg =
      rules.ship_level_deg_per_s * rules.tick_s() * std::min(1.0F, 2 * glm::length(Vec2(up.y, up.z)));
  return std::clamp(glm::degrees(portable::atan2(-up.y, up.z)), -limit_deg, limit_deg);
}

}  // namespace

void move_ship(Body& body, const Command& command, Vec2 turn_deg, const Rules& rules, const Solids& solids) {
  const float tick_s = rules.tick_s();
  const Vec3 commanded_spin{rules.ship_roll_deg_per_s * static_cast<float>(command.roll) / kFullStick,
                            -turn_deg.y / tick_s, turn_deg.x / tick_s};
  Vec3 rotation_deg = follow(body.spin_deg_per_s, commanded_spin, rules.ship_turn_inertia_s, tick_s, kSpinSteps);
  if (command.auto_level && command.roll == 0) rotation_deg.x += levelling_deg(body, rules);
  const Quat half_turn = rotation(unit(rotation_deg), glm::length(rotation_deg) / 2);
  const Quat midway = body.orientation * half_turn;
  if (rotation_deg != Vec3(0)) body.orientation = glm::normalize(midway * half_turn);

  const Vec3 commanded_velocity = midway * (Vec3(command.move) * (rules.ship_wu_per_s / kFullStick));
  const Vec3 travel = follow(body.velocity, commanded_velocity, rules.ship_inertia_s, tick_s, kVelocitySteps);
  const Slide moved = slide(solids, kShipShape, body.position, travel, body.velocity, false);
  body.position = moved.centre;
  body.velocity = moved.velocity;
}

}  // namespace blueline
