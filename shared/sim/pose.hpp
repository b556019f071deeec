#pragma once

#include <array>
#include <optional>
#include <span>

#include "shared/sim/avatar.hpp"

namespace blueline {

/// 0 in free-for-all, else 1 or 2.
using Team = std::uint8_t;

/// What everyone knows of a player at one moment: enough to draw and to shoot them.
struct Pose {
  bool alive = false;
  Life life = 0;
  BodyKind kind = BodyKind::foot;
  Team team = 0;
  WeaponId weapon = 0;
  bool charging = false;
  Vec3 position{};
  Vec3 velocity{};
  Quat facing = kUnturned;
  float crouch = 0;
  float shield = 0;  ///< as a share of a full one
};

/// The parts of a pose that come from the avatar.
Pose pose_of(const Avatar& avatar, const Rules& rules);

/// Between two poses of one life; across a death or a spawn the earlier one holds.
Pose blend(const Pose& from, const Pose& to, float fraction);

inline bool opposed(Team a, Team b) { return a == 0 || a != b; }

inline constexpr float kHeadRadiusWu = 0.047F;
inline constexpr float kTorsoRadiusWu = 0.12F;
/// Every hit volume lies within this of the centre.
inline constexpr float kBoundingRadiusWu = 0.43F;

/// Where the player looks and fires from.
Vec3 eye(const Pose& pose);
/// The middle of the torso or hull, which leads are measured from.
Vec3 centre(const Pose& pose);
float body_radius_wu(BodyKind kind);

/// A capsule that bullets hit.
struct Volume {
  Part part = Part::body;
  Vec3 a{};
  Vec3 b{};
  float radius_wu = 0;

  /// Negative inside.
  float gap_wu(Vec3 point) const { return glm::distance(point, nearest_on_segment(a, b, point)) - radius_wu; }
  /// The point of the capsule's axis that is nearest a line.
  Vec3 axis_nearest(Vec3 origin, Vec3 direction) const;
  /// How far along a line the capsule is entered; 0 from inside.
  std::optional<float> entry_wu(Vec3 origin, Vec3 direction) const;
};

/// A pose's hit volumes, the head first.
class Volumes {
 public:
  explicit Volumes(const Pose& pose);

  const Volume* begin() const { return volumes_.data(); }
  const Volume* end() const { return begin() + count_; }
  const Volume& head() const { return volumes_[0]; }

 private:
  std::array<Volume, 3> volumes_;
  int count_;
};

/// From the nearest hit volume's surface to the nearest point of a line; zero if the line meets one.
Vec3 gap_to_line(const Pose& pose, Vec3 origin, Vec3 direction);

/// Whether any of the player can be seen from `viewpoint`, judged by points around the outline of each volume.
/// The outline is widened by `margin_wu`.
bool in_sight(const Solids& solids, Vec3 viewpoint, const Pose& pose, float margin_wu = 0);

}  // namespace blueline
