#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shared/core/palette.hpp"

namespace blueline {

using Rgba = glm::vec4;

/// Where the light comes from.
inline constexpr Vec3 kToSun{0.48F, 0.6F, 0.64F};
/// The colour of far air.
inline constexpr Rgb kHorizon{0.80F, 0.88F, 0.96F};

struct Camera {
  Vec3 position{};
  Quat orientation = kUnturned;
  float tan_half_fov_y = 0.5F;

  glm::mat4 view_projection(float aspect) const;
  /// The pixel, from the top left, at which a point appears; nothing if it is behind.
  std::optional<Vec2> project(Vec3 point, Vec2 screen) const;
};

/// A camera, and the pixels that it fills.
class Frustum {
 public:
  Frustum(const Camera& camera, glm::ivec2 pixels);

  Vec3 eye() const { return eye_; }
  /// The size of a pixel, one world unit away.
  float pixel_wu() const { return pixel_wu_; }
  bool may_show(Vec3 centre, float radius_wu) const;

 private:
  Vec3 eye_;
  float pixel_wu_;
  std::array<Vec3, 4> inwards_;  ///< of its sides
};

/// Each spans -1 to 1 on every axis, and points along x. A bar is a box with its long edges cut off, and a taper is a
/// bar that narrows.
enum class Primitive : std::uint8_t { box, bar, taper, sphere, cylinder, cone, count };

/// A lit primitive.
struct Piece {
  Primitive primitive = Primitive::box;
  Vec3 position{};
  Quat orientation = kUnturned;
  Vec3 half_size{1};
  Rgba colour{1};
  float glow = 0;  ///< 1 is unlit
};

/// A soft band of light that faces the camera; a spot if its ends coincide.
struct Streak {
  Vec3 from{};
  Vec3 to{};
  float radius_wu = 0;
  Rgba colour{1};
};

/// A soft disc on a surface.
struct Decal {
  Vec3 position{};
  Vec3 normal{};
  float radius_wu = 0;
  Rgba colour{1};
};

/// A plain description of one frame, apart from the map.
struct Picture {
  Camera camera;
  std::vector<Piece> pieces;
  std::vector<Piece> ghosts;  ///< translucent
  std::vector<Piece> held;    ///< in the viewer's hands, and so in front of everything
  std::vector<Streak> streaks;
  std::vector<Decal> decals;
};

}  // namespace blueline
