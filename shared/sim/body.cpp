#include "shared/sim/body.hpp"

#include "shared/sim/movement.hpp"

namespace blueline {
namespace {

/// Turn that a capped body could not use is made up later, but no more than this much of it.
constexpr float kTurnArrearsS = 0.1F;
constexpr float kMaxSpeedWuPerS = 100;
constexpr float kMaxBankDeg = 45;

/// The part of the commanded turn that the cap allows in this tick.
Vec2 take_turn_deg(Body& body, const Command& command, const Rules& rules) {
  const Vec2 cap_steps_per_s = turn_cap_deg_per_s(body.kind, rules) * kTurnStepsPerDeg;
  TurnCounter taken = wrap(command.turn - body.turned);
  TurnCounter arrears{};
  for (int axis = 0; axis < 2; ++axis) {
    if (cap_steps_per_s[axis] == 0) continue;
    const int wanted = taken[axis];
    const auto limit = static_cast<int>(cap_steps_per_s[axis] / static_cast<float>(rules.tick_hz));
    const auto arrears_limit = static_cast<int>(cap_steps_per_s[axis] * kTurnArrearsS);
    taken[axis] = std::clamp(wanted, -limit, limit);
    arrears[axis] = std::clamp(wanted - taken[axis], -arrears_limit, arrears_limit);
  }
  body.turned = wrap(command.turn - arrears);
  return Vec2(taken) / kTurnStepsPerDeg;
}

void round_body(Body& body) {
  body.position = round_to(glm::clamp(body.position, -2000.0F, 2000.0F), kPositionSteps);
  body.velocity = round_to(glm::clamp(body.velocity, -kMaxSpeedWuPerS, kMaxSpeedWuPerS), kVelocitySteps);
  body.spin_deg_per_s = round_to(body.spin_deg_per_s, kSpinSteps);
  for (int i = 0; i < 4; ++i) body.orientation[i] = round_to(body.orientation[i], kOrientationSteps);
  body.crouch = round_to(body.crouch, kCrouchSteps);
}

}  // namespace

Body spawn_body(BodyKind kind, const Spawn& spawn, TurnCounter turned) {
  const Vec3 lift = kind == BodyKind::ship ? kUp * (kStandingHeightWu / 2) : Vec3(0);
  Body body{.kind = kind, .position = spawn.feet + lift, .orientation = upright({spawn.yaw_deg, 0}), .turned = turned};
  round_body(body);
  return body;
}

void launch_body(Body& body, Vec3 velocity) {
  body.velocity = velocity;
  body.grounded = false;
  round_body(body);
}

Vec2 turn_cap_deg_per_s(BodyKind kind, const Rules& rules) {
  return kind == BodyKind::ship ? rules.ship_turn_deg_per_s * Vec2(1, rules.ship_pitch_share)
                                : Vec2(rules.foot_turn_deg_per_s);
}

Quat facing(const Body& body, const Rules& rules) {
  if (body.kind == BodyKind::foot) return body.orientation;
  const float bank_deg = std::clamp(-body.spin_deg_per_s.z * rules.ship_bank_s, -kMaxBankDeg, kMaxBankDeg);
  return body.orientation * rotation(kForward, bank_deg);
}

void move_body(Body& body, const Command& command, const Rules& rules, const Solids& solids) {
  const Vec2 turn_deg = take_turn_deg(body, command, rules);
  (body.kind == BodyKind::ship ? move_ship : move_on_foot)(body, command, turn_deg, rules, solids);
  round_body(body);
}

}  // namespace blueline
