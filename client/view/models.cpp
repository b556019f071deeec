#include "client/view/models.hpp"

#include "client/view/palette.hpp"

namespace blueline {
namespace {

using enum Primitive;

constexpr Rgb kSteel{0.30F, 0.33F, 0.38F};
constexpr Rgb kDark{0.13F, 0.14F, 0.17F};
constexpr Rgb kOlive{0.33F, 0.42F, 0.28F};
constexpr Rgb kVisor{1.0F, 0.78F, 0.2F};

void build_rifle(const Builder& b) {
  b.add(box, {0.02F, 0, 0}, {0.11F, 0.011F, 0.016F}, kSteel);
  b.add(box, {0.10F, 0, -0.012F}, {0.04F, 0.013F, 0.009F}, kDark);
  b.add(cylinder, {0.16F, 0, 0.004F}, {0.04F, 0.005F, 0.005F}, kDark);
  b.add(box, {0.05F, 0, 0.021F}, {0.06F, 0.004F, 0.005F}, kDark);
  b.add(cylinder, {0.03F, 0, 0.033F}, {0.03F, 0.008F, 0.008F}, kSteel);
  b.add(box, {-0.012F, 0, 0.021F}, {0.002F, 0.007F, 0.004F}, palette::kShield, 1);
  b.add(box, {-0.05F, 0, -0.03F}, {0.013F, 0.008F, 0.02F}, kDark);
}

void build_sniper(const Builder& b) {
  b.add(box, {0.02F, 0, 0}, {0.10F, 0.009F, 0.012F}, kSteel * 1.4F);
  b.add(cylinder, {0.21F, 0, 0.003F}, {0.10F, 0.0045F, 0.0045F}, kDark);
  b.add(box, {0.30F, 0, 0.003F}, {0.012F, 0.010F, 0.005F}, kSteel);
  b.add(cylinder, {0.04F, 0, 0.025F}, {0.05F, 0.011F, 0.011F}, kDark);
  b.add(cylinder, {-0.011F, 0, 0.025F}, {0.001F, 0.008F, 0.008F}, palette::kConfirmed, 1);
  b.add(box, {0.05F, 0, -0.024F}, {0.016F, 0.007F, 0.014F}, kDark);
}

void build_laser(const Builder& b) {
  b.add(box, {0.04F, 0, 0}, {0.14F, 0.019F, 0.018F}, kOlive);
  b.add(box, {0.11F, 0, 0.022F}, {0.08F, 0.015F, 0.006F}, kDark);
  b.add(box, {0.06F, 0, 0.004F}, {0.07F, 0.02F, 0.003F}, palette::kDanger, 1);
  b.add(cylinder, {0.19F, 0, 0}, {0.012F, 0.013F, 0.013F}, kDark);
}

void build_launcher(const Builder& b) {
  for (const float side : {-0.014F, 0.014F}) b.add(cylinder, {0.05F, side, 0}, {0.13F, 0.015F, 0.015F}, kSteel);
  b.add(box, {0.08F, 0, 0}, {0.025F, 0.031F, 0.018F}, palette::kDenied);
}

void add_soldier(std::vector<Piece>& pieces, const Pose& pose, float stride_wu, float fallen) {
  const Rgb armour = palette::of_team(pose.team);
  const Vec2 bearing = bearing_deg(pose.facing * kForward);
  const Builder body{pieces, pose.position + kUp * (0.08F * fallen), upright({bearing.x, 88 * fallen})};
  const float head_z = eye(pose).z - pose.position.z;
  const float shoulder_z = head_z - 0.11F;
  const float hip_z = head_z * 0.5F - 0.02F;
  const Vec3 gait =
      glm::conjugate(body.orientation) * flat(pose.velocity) * (fallen > 0 ? 0 : 0.034F * std::sin(stride_wu * 6));

  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 foot =
        Vec3(0, side * 0.058F,
             0.03F + std::max(0.0F, side * std::cos(stride_wu * 6)) * 0.015F * glm::length(flat(pose.velocity))) +
        gait * side;
    const Vec3 knee = Vec3(0.015F + 0.06F * pose.crouch, side * 0.062F, hip_z * 0.55F) + gait * (side * 0.6F);
    body.limb(box, {0, side * 0.055F, hip_z + 0.02F}, knee, 0.046F, armour);
    body.limb(box, knee, foot, 0.038F, armour * 0.7F);
    body.add(box, foot + Vec3(0.015F, 0, -0.005F), {0.055F, 0.036F, 0.025F}, kDark);
    body.add(box, {0, side * 0.088F, shoulder_z - 0.035F}, {0.045F, 0.03F, 0.05F}, armour * 0.8F + 0.15F);
    body.limb(box, {0, side * 0.092F, shoulder_z - 0.08F}, {0.1F, side * 0.03F - 0.03F, shoulder_z - 0.07F}, 0.024F,
              kDark);
  }
  body.add(box, {0, 0, (hip_z + shoulder_z) / 2 - 0.03F}, {0.06F, 0.085F, (shoulder_z - hip_z) / 2 - 0.02F}, kDark);
  body.add(box, {0, 0, shoulder_z - 0.04F}, {0.082F, 0.074F, 0.075F}, armour);
  body.add(box, {0, 0, head_z - 0.06F}, {0.028F, 0.032F, 0.022F}, kDark);

  const Quat gaze = fallen > 0 ? body.orientation : pose.facing;
  const Builder head{pieces, body.at({0, 0, head_z}), gaze};
  head.add(sphere, {}, Vec3(kHeadRadiusWu), armour * 0.7F + 0.3F);
  head.add(box, {0.031F, 0, 0.002F}, {0.016F, 0.028F, 0.013F}, kVisor, 0.8F);
  look_of(pose.weapon).build({pieces, body.at({0.09F, -0.04F, shoulder_z - 0.04F}), gaze});
}

void add_ship(std::vector<Piece>& pieces, const Pose& pose) {
  const Rgb paint = palette::of_team(pose.team);
  const Builder ship{pieces, pose.position, pose.facing};
  ship.add(cylinder, {-0.04F, 0, 0}, {0.14F, 0.115F, 0.11F}, paint);
  ship.add(cone, {0.175F, 0, 0}, {0.075F, 0.115F, 0.11F}, palette::kText);
  ship.add(box, {-0.04F, 0, 0}, {0.08F, 0.2F, 0.03F}, paint * 0.7F);
  ship.add(cylinder, {-0.205F, 0, 0}, {0.025F, 0.085F, 0.08F}, kDark);
  ship.add(cylinder, {-0.233F, 0, 0}, {0.004F, 0.065F, 0.06F}, palette::kShield, 1);
  for (const float side : {-0.175F, 0.175F}) ship.add(sphere, {-0.04F, side, 0}, {0.09F, 0.068F, 0.078F}, kSteel);
  const Volume cockpit = Volumes(pose).head();
  pieces.push_back({sphere, cockpit.a, pose.facing, Vec3(cockpit.radius_wu), Rgba(kVisor, 1), 0.6F});
}

}  // namespace

void Builder::limb(Primitive primitive, Vec3 a, Vec3 b, float radius, Rgb colour) const {
  pieces.push_back({primitive, at((a + b) / 2.0F), orientation * Quat(kForward, unit(b - a)),
                    Vec3(glm::distance(a, b) / 2, radius, radius) * scale, Rgba(colour, 1)});
}

const WeaponLook& look_of(WeaponId weapon) {
  // In the order of kWeapons; a weapon without a look of its own borrows the first.
  static constexpr std::array kLooks{
      WeaponLook{{1.0F, 0.85F, 0.4F}, 0.004F, 0.05F, 0.35F, 0.2F, build_rifle},
      WeaponLook{{1.0F, 1.0F, 1.0F}, 0.008F, 1.2F, 1.2F, 0.31F, build_sniper},
      WeaponLook{{1.0F, 0.15F, 0.15F}, 0.035F, 0.45F, 1.5F, 0.2F, build_laser},
      WeaponLook{{1.0F, 0.6F, 0.2F}, 0.02F, 0, 1, 0.18F, build_launcher},
  };
  return kLooks[weapon < kLooks.size() ? weapon : 0];
}

void add_figure(std::vector<Piece>& pieces, const Pose& pose, float stride_wu, float fallen) {
  pose.kind == BodyKind::ship ? add_ship(pieces, pose) : add_soldier(pieces, pose, stride_wu, fallen);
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
