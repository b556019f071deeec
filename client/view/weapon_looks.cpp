#include "client/view/weapon_looks.hpp"

namespace blueline {
namespace {

using enum Primitive;
using palette::kDark, palette::kShell, palette::kSteel;

/// Short and square, with a carrying rail and the magazine behind the grip.
void build_rifle(const Builder& b) {
  b.add(bar, {0, 0, 0}, {0.095F, 0.0125F, 0.018F}, kShell);
  b.add(taper, {0.13F, 0, -0.002F}, {0.036F, 0.0125F, 0.017F}, kSteel);
  b.add(cylinder, {0.18F, 0, 0}, {0.02F, 0.0045F, 0.0045F}, kDark);
  b.add(bar, {0.196F, 0, 0}, {0.008F, 0.007F, 0.007F}, kSteel);
  b.add(box, {0.015F, 0, 0.002F}, {0.07F, 0.013F, 0.0018F}, palette::kBlue, 1);
  b.add(bar, {0.04F, 0, 0.021F}, {0.065F, 0.006F, 0.004F}, kDark);
  b.add(bar, {0.02F, 0, 0.032F}, {0.024F, 0.0085F, 0.0085F}, kSteel);
  b.add(bar, {-0.0045F, 0, 0.032F}, {0.001F, 0.006F, 0.006F}, palette::kShield, 1);
  b.add(bar, {-0.07F, 0, 0.004F}, {0.03F, 0.0135F, 0.0165F}, kDark);
  b.limb(bar, {-0.055F, 0, -0.012F}, {-0.048F, 0, -0.05F}, {0.008F, 0.013F}, kSteel);
  b.limb(bar, {0.008F, 0, -0.012F}, {-0.004F, 0, -0.048F}, {0.007F, 0.009F}, kDark);
}

/// Long and thin, under a large scope.
void build_sniper(const Builder& b) {
  b.add(bar, {0.01F, 0, 0}, {0.095F, 0.0095F, 0.013F}, kDark);
  b.add(taper, {0.135F, 0, 0}, {0.05F, 0.011F, 0.013F}, kShell);
  b.add(cylinder, {0.24F, 0, 0.002F}, {0.065F, 0.004F, 0.004F}, kSteel);
  b.add(bar, {0.305F, 0, 0.002F}, {0.013F, 0.011F, 0.0055F}, kDark);
  b.add(box, {0.03F, 0, 0.002F}, {0.05F, 0.01F, 0.0015F}, palette::kConfirmed, 1);
  b.add(box, {0.045F, 0, 0.016F}, {0.025F, 0.004F, 0.005F}, kSteel);
  b.add(cylinder, {0.04F, 0, 0.029F}, {0.04F, 0.009F, 0.009F}, kShell);
  b.limb(taper, {0.112F, 0, 0.029F}, {0.078F, 0, 0.029F}, Vec2(0.0145F), kDark);
  b.add(cylinder, {-0.004F, 0, 0.029F}, {0.006F, 0.011F, 0.011F}, kDark);
  b.add(cylinder, {-0.0105F, 0, 0.029F}, {0.001F, 0.008F, 0.008F}, palette::kConfirmed, 1);
  b.add(bar, {0.06F, 0, -0.024F}, {0.016F, 0.007F, 0.014F}, kSteel);
  b.limb(bar, {0.008F, 0, -0.01F}, {-0.004F, 0, -0.046F}, {0.007F, 0.009F}, kDark);
}

/// A thick housing whose two prongs hold a glowing core.
void build_laser(const Builder& b) {
  b.add(bar, {0.015F, 0, 0}, {0.075F, 0.022F, 0.022F}, kSteel);
  b.add(bar, {0.03F, 0, 0.018F}, {0.05F, 0.016F, 0.009F}, kShell);
  b.add(cylinder, {0.135F, 0, 0}, {0.05F, 0.008F, 0.008F}, palette::kDanger, 1);
  for (const float height : {-0.021F, 0.021F}) b.add(taper, {0.15F, 0, height}, {0.062F, 0.017F, 0.008F}, kShell);
  for (const float along : {-0.02F, 0.005F, 0.03F, 0.055F})
    b.add(box, {along, 0, -0.002F}, {0.006F, 0.0226F, 0.008F}, palette::kDanger, 1);
  b.add(bar, {-0.066F, 0, 0}, {0.008F, 0.017F, 0.017F}, kDark);
  b.limb(bar, {0.008F, 0, -0.018F}, {-0.004F, 0, -0.05F}, {0.007F, 0.009F}, kDark);
}

/// Two tubes side by side.
void build_launcher(const Builder& b) {
  for (const float side : {-0.015F, 0.015F}) {
    b.add(cylinder, {0.06F, side, 0}, {0.11F, 0.015F, 0.015F}, kShell);
    b.add(cone, {0.182F, side, 0}, {0.014F, 0.011F, 0.011F}, palette::kDanger);
  }
  for (const float along : {0.03F, 0.14F}) b.add(bar, {along, 0, 0}, {0.014F, 0.035F, 0.019F}, kDark);
  b.add(box, {0.085F, 0, 0.013F}, {0.04F, 0.003F, 0.003F}, palette::kDenied, 1);
}

}  // namespace

const WeaponLook& look_of(WeaponId weapon) {
  // In the order of kWeapons.
  static constexpr std::array kLooks{
      WeaponLook{{1.0F, 0.85F, 0.4F}, 0.004F, 0.05F, 0.35F, 0.2F, build_rifle},
      WeaponLook{{1.0F, 1.0F, 1.0F}, 0.008F, 1.2F, 1.2F, 0.31F, build_sniper},
      WeaponLook{{1.0F, 0.15F, 0.15F}, 0.035F, 0.45F, 1.5F, 0.2F, build_laser},
      WeaponLook{{1.0F, 0.6F, 0.2F}, 0.02F, 0, 1, 0.18F, build_launcher},
  };
  return kLooks[weapon < kLooks.size() ? weapon : 0];
}

}  // namespace blueline
