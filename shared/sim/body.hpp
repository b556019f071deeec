#pragma once

#include "shared/map/map.hpp"
#include "shared/rules/rules.hpp"
#include "shared/sim/command.hpp"

namespace blueline {

enum class BodyKind : std::uint8_t { foot, ship };

inline constexpr float kStandingHeightWu = 0.75F;
inline constexpr float kCrouchedHeightWu = 0.5F;
inline constexpr float kFootHalfWidthWu = 0.14F;
inline constexpr float kShipRadiusWu = 0.25F;
inline constexpr float kMaxPitchDeg = 89;

/// The wire precision of a body, in steps per unit.
inline constexpr float kPositionSteps = 8192;
inline constexpr float kVelocitySteps = 4096;
inline constexpr float kSpinSteps = 256;
inline constexpr float kOrientationSteps = 1 << 21;
inline constexpr float kCrouchSteps = 1024;

/// All that movement depends on.
struct Body {
  BodyKind kind = BodyKind::foot;
  Vec3 position{};  ///< the feet, or the centre of a ship
  Vec3 velocity{};
  Quat orientation = kUnturned;
  Vec3 spin_deg_per_s{};  ///< a ship's, about its own forward, left and up axes
  TurnCounter turned{};   ///< how much of the commands' turn has been used
  float crouch = 0;       ///< 0 standing to 1 crouched
  bool grounded = false;

  bool operator==(const Body&) const = default;
};

inline float foot_height_wu(float crouch) { return glm::mix(kStandingHeightWu, kCrouchedHeightWu, crouch); }
inline Shape foot_shape(float crouch) { return {{kFootHalfWidthWu, kFootHalfWidthWu, foot_height_wu(crouch) / 2}}; }
inline constexpr Shape kShipShape{.radius_wu = kShipRadiusWu};

Body spawn_body(BodyKind kind, const Spawn& spawn, TurnCounter turned);

/// Throws the body, as a jump pad does.
void launch_body(Body& body, Vec3 velocity);

/// The fastest yaw and pitch that the rules allow; 0 means no cap.
Vec2 turn_cap_deg_per_s(BodyKind kind, const Rules& rules);

/// The way the body is seen to face, which for a ship includes its bank in a turn.
Quat facing(const Body& body, const Rules& rules);

/// Moves a body through one tick and rounds it to wire precision. Host and players both run this.
void move_body(Body& body, const Command& command, const Rules& rules, const Solids& solids);

}  // namespace blueline
