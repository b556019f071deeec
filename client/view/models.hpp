#pragma once

#include "client/render/picture.hpp"
#include "shared/sim/pose.hpp"

// Players and weapons, built from primitives. A figure fills its hit volumes and keeps within them, apart from its gun.
namespace blueline {

/// Adds pieces in the coordinates of something that has a place, an orientation and a scale.
struct Builder {
  std::vector<Piece>& pieces;
  Vec3 origin{};
  Quat orientation = kUnturned;
  float scale = 1;

  Vec3 at(Vec3 local) const { return origin + orientation * (local * scale); }
  void add(Primitive primitive, Vec3 centre, Vec3 half_size, Rgb colour, float glow = 0) const {
    pieces.push_back({primitive, at(centre), orientation, half_size * scale, Rgba(colour, 1), glow});
  }
  /// A box or a cylinder from `a` to `b`.
  void limb(Primitive primitive, Vec3 a, Vec3 b, float radius, Rgb colour) const;
};

/// How a weapon's shots look.
struct WeaponLook {
  Rgb tracer{};
  float tracer_radius_wu = 0;
  float trail_s = 0;  ///< how long the whole path lingers
  float kick = 0;
  float length = 0;  ///< from the grip to the muzzle
  void (*build)(const Builder&) = nullptr;
};

const WeaponLook& look_of(WeaponId weapon);

/// `stride` is the distance walked, which swings the legs. `fallen` runs from 0 to 1 after death.
void add_figure(std::vector<Piece>& pieces, const Pose& pose, float stride_wu, float fallen);

/// The pose's hit volumes, each widened by `margin_wu`.
void add_volumes(std::vector<Piece>& pieces, const Pose& pose, Rgba colour, float margin_wu, float glow);

}  // namespace blueline
