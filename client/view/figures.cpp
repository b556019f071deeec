#include "client/view/figures.hpp"

namespace blueline {
namespace {

using enum Primitive;
using palette::kDark, palette::kShell, palette::kSteel;

constexpr Rgb kVisor{1.0F, 0.82F, 0.25F};
/// From the eye, in the direction of the aim.
constexpr Vec3 kGrip{0.1F, -0.035F, -0.115F};

void add_legs(const Builder& body, const Pose& pose, float hip_z, float phase, float pace) {
  const Rgb armour = palette::of_team(pose.team);
  const Vec3 heading = glm::conjugate(body.orientation) * unit(flat(pose.velocity));
  const float airborne = std::min(1.0F, std::abs(pose.velocity.z) / 2) * (pace > 0 ? 1.0F : 0.0F);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 swing = heading * (0.04F * pace * side * std::sin(phase));
    const float lift = 0.022F * pace * std::max(0.0F, side * std::cos(phase)) + 0.03F * airborne;
    const Vec3 hip{0, side * 0.05F, hip_z + 0.02F};
    const Vec3 ankle = Vec3(-0.01F, side * 0.062F, 0.04F + lift) + swing;
    const Vec3 knee = (hip + ankle) / 2.0F + Vec3(0.025F + 0.07F * pose.crouch + lift * 0.7F, side * 0.006F, 0);
    body.limb(taper, hip, knee, Vec2(0.052F), armour);
    body.limb(taper, knee, ankle, Vec2(0.045F), kSteel);
    body.add(bar, knee + Vec3(0.022F, 0, 0), {0.022F, 0.03F, 0.032F}, kShell);
    body.add(taper, ankle + Vec3(0.02F, 0, -0.014F), {0.058F, 0.038F, 0.028F}, kDark);
  }
}

/// Each arm bends from its shoulder to the gun, which follows the aim.
void add_arms(const Builder& body, const Builder& gun, Rgb armour, float shoulder_z) {
  const auto local = [&](Vec3 on_gun) { return glm::conjugate(body.orientation) * (gun.at(on_gun) - body.origin); };
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 shoulder{0, side * 0.092F, shoulder_z};
    const Vec3 hand = local({side > 0 ? 0.08F : 0, 0, -0.03F});
    const Vec3 elbow = (shoulder + hand) / 2.0F + Vec3(-0.02F, side * 0.03F, -0.055F);
    body.limb(taper, shoulder + Vec3(0, -side * 0.012F, 0.035F), shoulder + Vec3(0, side * 0.008F, -0.045F),
              {0.036F, 0.05F}, kShell);
    body.limb(bar, shoulder, elbow, Vec2(0.023F), kDark);
    body.limb(taper, elbow, hand, Vec2(0.028F), armour);
  }
}

void add_soldier(std::vector<Piece>& pieces, const Pose& pose, float stride_wu, float fallen) {
  const Rgb armour = palette::of_team(pose.team);
  const Vec2 bearing = bearing_deg(pose.facing * kForward);
  const Builder body{pieces, pose.position + kUp * (0.08F * fallen), upright({bearing.x, 88 * fallen})};
  const float head_z = eye(pose).z - pose.position.z;
  const float shoulder_z = head_z - 0.115F;
  const float hip_z = head_z * 0.5F - 0.02F - 0.04F * pose.crouch;

  add_legs(body, pose, hip_z, stride_wu * 6, fallen > 0 ? 0 : std::min(2.5F, glm::length(flat(pose.velocity))));
  body.add(bar, {0, 0, hip_z + 0.02F}, {0.058F, 0.088F, 0.034F}, kDark);
  body.limb(bar, {0, 0, hip_z}, {0, 0, shoulder_z}, {0.066F, 0.052F}, kSteel);
  body.limb(taper, {0.006F, 0, shoulder_z + 0.045F}, {0.006F, 0, shoulder_z - 0.135F}, {0.094F, 0.08F}, armour);
  body.add(box, {0.078F, 0, shoulder_z - 0.005F}, {0.006F, 0.03F, 0.008F}, kShell, 1);
  body.add(bar, {-0.078F, 0, shoulder_z - 0.025F}, {0.028F, 0.055F, 0.062F}, kDark);
  body.add(box, {-0.106F, 0, shoulder_z - 0.025F}, {0.003F, 0.012F, 0.04F}, kVisor, 1);
  body.add(bar, {0, 0, head_z - 0.056F}, {0.028F, 0.03F, 0.02F}, kDark);

  const Builder head{pieces, body.at({0, 0, head_z}), fallen > 0 ? body.orientation : pose.facing};
  head.add(sphere, {}, Vec3(kHeadRadiusWu), armour);
  head.add(taper, {0.028F, 0, 0.001F}, {0.021F, 0.039F, 0.019F}, kVisor, 0.85F);
  head.add(bar, {-0.002F, 0, 0.034F}, {0.036F, 0.011F, 0.014F}, kShell);

  const Builder gun{pieces, head.at(kGrip), head.orientation};
  add_arms(body, gun, armour, shoulder_z);
  look_of(pose.weapon).build(gun);
}

void add_ship(std::vector<Piece>& pieces, const Pose& pose) {
  const Rgb paint = palette::of_team(pose.team);
  const Builder ship{pieces, pose.position, pose.facing};
  ship.add(bar, {-0.05F, 0, 0}, {0.13F, 0.11F, 0.105F}, paint);
  ship.add(taper, {0.135F, 0, 0}, {0.055F, 0.11F, 0.105F}, kShell);
  ship.add(cone, {0.225F, 0, 0}, {0.035F, 0.064F, 0.061F}, kDark);
  ship.limb(taper, {-0.18F, 0, 0}, {-0.235F, 0, 0}, {0.1F, 0.095F}, kDark);
  ship.add(cylinder, {-0.236F, 0, 0}, {0.003F, 0.052F, 0.05F}, palette::kShield, 1);
  ship.limb(taper, {-0.1F, 0, 0.09F}, {-0.17F, 0, 0.19F}, {0.01F, 0.05F}, kShell);
  for (const float side : {-1.0F, 1.0F}) {
    ship.add(bar, {-0.04F, side * 0.13F, 0}, {0.065F, 0.04F, 0.03F}, kDark);
    ship.add(bar, {-0.06F, side * 0.19F, 0}, {0.06F, 0.052F, 0.07F}, paint);
    ship.add(taper, {0.025F, side * 0.19F, 0}, {0.025F, 0.052F, 0.07F}, kShell);
    ship.add(bar, {-0.122F, side * 0.19F, 0}, {0.003F, 0.032F, 0.046F}, palette::kShield, 1);
  }
  const Volume cockpit = Volumes(pose).head();
  ship.limb(taper, {0.06F, 0, 0.115F}, {-0.06F, 0, 0.11F}, {0.058F, 0.05F}, kDark);
  pieces.push_back({sphere, cockpit.a, pose.facing, Vec3(cockpit.radius_wu), Rgba(kVisor, 1), 0.5F});
}

}  // namespace

void add_figure(std::vector<Piece>& pieces, const Pose& pose, float stride_wu, float fallen) {
  pose.kind == BodyKind::ship ? add_ship(pieces, pose) : add_soldier(pieces, pose, stride_wu, fallen);
}

void add_hands(const Builder& weapon, Team team) {
  for (const auto& [hand, elbow] : {std::pair(Vec3(0, -0.002F, -0.034F), Vec3(-0.13F, -0.035F, -0.085F)),
                                    std::pair(Vec3(0.1F, 0.004F, -0.024F), Vec3(-0.03F, 0.085F, -0.11F))}) {
    const Vec3 wrist = glm::mix(hand, elbow, 0.16F);
    weapon.add(bar, hand, {0.019F, 0.016F, 0.014F}, kDark);
    weapon.limb(bar, wrist, hand, Vec2(0.011F), kDark);
    weapon.limb(taper, elbow, wrist, Vec2(0.025F), team == 0 ? kSteel : palette::of_team(team));
  }
}

Vec3 drawn_muzzle(const Pose& pose) {
  return eye(pose) + pose.facing * (pose.kind == BodyKind::ship ? Vec3(0.26F, 0, 0)
                                                                : kGrip + kForward * look_of(pose.weapon).length);
}

void add_volumes(std::vector<Piece>& pieces, const Pose& pose, Rgba colour, float margin_wu, float glow) {
  for (const Volume& volume : Volumes(pose)) {
    const float radius_wu = volume.radius_wu + margin_wu;
    const Quat along(kForward, unit(volume.b - volume.a));
    pieces.push_back({sphere, volume.a, along, Vec3(radius_wu), colour, glow});
    if (volume.a == volume.b) continue;
    pieces.push_back({sphere, volume.b, along, Vec3(radius_wu), colour, glow});
    pieces.push_back({cylinder,
                      (volume.a + volume.b) / 2.0F,
                      along,
                      {glm::distance(volume.a, volume.b) / 2, radius_wu, radius_wu},
                      colour,
                      glow});
  }
}

}  // namespace blueline
