#include "shared/sim/movement.hpp"

namespace blueline {
namespace {

constexpr float kCrouchS = 0.15F;
/// Covers the gap that sweeps leave under a body.
constexpr float kGroundProbeWu = 0.01F;

void look(Body& body, Vec2 turn_deg) {
  if (turn_deg == Vec2(0)) return;
  // The left axis stays level, so it gives the yaw even when looking straight up.
  const Vec3 left = body.orientation * kLeft;
  const float yaw_deg = glm::degrees(portable::atan2(-left.x, left.y));
  const float pitch_deg = glm::degrees(portable::atan2((body.orientation * kForward).z, (body.orientation * kUp).z));
  body.orientation = upright({yaw_deg + turn_deg.x, std::clamp(pitch_deg + turn_deg.y, -kMaxPitchDeg, kMaxPitchDeg)});
}

void crouch(Body& body, bool wanted, float tick_s, const Solids& solids) {
  const float next = std::clamp(body.crouch + (wanted ? tick_s : -tick_s) / kCrouchS, 0.0F, 1.0F);
  if (next >= body.crouch || solids.fits(body.position + kUp * (foot_height_wu(next) / 2), foot_shape(next)))
    body.crouch = next;
}

Vec3 wanted_velocity(const Body& body, const Command& command, const Rules& rules) {
  Vec2 stick = Vec2(command.move) / static_cast<float>(kFullStick);
  stick /= std::max(1.0F, glm::length(stick));
  const Vec3 left = unit(flat(body.orientation * kLeft));
  const Vec3 ahead = glm::cross(left, kUp) * (stick.x > 0 ? rules.run_wu_per_s : rules.strafe_wu_per_s);
  return (ahead * stick.x + left * (stick.y * rules.strafe_wu_per_s)) * glm::mix(1.0F, rules.crouch_pace, body.crouch);
}

/// Lowers a body onto a floor within `drop_wu`; false if there is none.
bool settle(const Solids& solids, const Shape& shape, Vec3& centre, float drop_wu) {
  const Trace trace = solids.sweep(centre, centre - kUp * (drop_wu + kGroundProbeWu), shape);
  const bool found = trace.normal.z >= kWalkableNormalZ;
  if (found) centre = trace.end;
  return found;
}

/// Walks along the ground, or up a step if that goes further.
Slide walk(const Solids& solids, const Shape& shape, Vec3 centre, Vec3 travel, Vec3 velocity, float step_wu) {
  Slide level = slide(solids, shape, centre, travel, velocity, true);
  if (level.hit_wall) {
    const Vec3 raised = solids.sweep(centre, centre + kUp * (step_wu + kGroundProbeWu / 2), shape).end;
    Slide stepped = slide(solids, shape, raised, travel, velocity, true);
    const auto progress = [&](const Slide& s) { return glm::dot(s.centre - centre, travel); };
    stepped.hit_floor = settle(solids, shape, stepped.centre, raised.z - centre.z);
    if (stepped.hit_floor && progress(stepped) > progress(level)) return stepped;
  }
  level.hit_floor = settle(solids, shape, level.centre, step_wu);
  return level;
}

}  // namespace

void move_on_foot(Body& body, const Command& command, Vec2 turn_deg, const Rules& rules, const Solids& solids) {
  const float tick_s = rules.tick_s();
  look(body, turn_deg);
  crouch(body, command.crouch, tick_s, solids);
  if (body.grounded && command.jump && rules.jump_wu_per_s > 0) {
    body.velocity.z = rules.jump_wu_per_s;
    body.grounded = false;
  }

  const Vec3 wanted = wanted_velocity(body, command, rules);
  if (body.grounded && wanted == Vec3(0) && body.velocity == Vec3(0)) return;
  const float air_wu_per_s2 = wanted == Vec3(0) ? 0 : rules.air_wu_per_s2;
  Vec3 velocity =
      move_towards(flat(body.velocity), wanted, (body.grounded ? rules.foot_wu_per_s2 : air_wu_per_s2) * tick_s);
  if (!body.grounded) velocity.z = body.velocity.z - rules.gravity_wu_per_s2 * tick_s;
  const Vec3 travel = (body.velocity + velocity) * (tick_s / 2);

  const Shape shape = foot_shape(body.crouch);
  const Vec3 to_centre = kUp * shape.half_extents_wu.z;
  const Slide moved = body.grounded ? walk(solids, shape, body.position + to_centre, travel, velocity, rules.step_wu)
                                    : slide(solids, shape, body.position + to_centre, travel, velocity, false);
  body.position = moved.centre - to_centre;
  // Wedged between steep slopes, a body that has stopped falling may stand, so that it can jump out.
  const bool wedged = !body.grounded && moved.hit_wall && velocity.z < 0 && std::abs(moved.velocity.z) < 1e-4F;
  body.grounded = moved.hit_floor || wedged;
  body.velocity = body.grounded ? flat(moved.velocity) : moved.velocity;
}

}  // namespace blueline
