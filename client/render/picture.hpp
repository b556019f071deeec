#pragma once

#include <optional>
#include <vector>

#include "shared/core/math.hpp"

namespace blueline {

using Rgb = glm::vec3;
using Rgba = glm::vec4;

/// Where the light comes from.
inline constexpr Vec3 kToSun{0.36F, 0.48F, 0.8F};

struct Camera {
  Vec3 position{};
  Quat orientation = kUnturned;
  float tan_half_fov_y = 0.5F;

  glm::mat4 view_projection(float aspect) const;
  /// The pixel, from the top left, at which a point appears; nothing if it is behind.
  std::optional<Vec2> project(Vec3 point, Vec2 screen) const;
};

/// Each spans -1 to 1 on every axis; a cylinder or a cone points along x.
enum class Primitive : std::uint8_t { box, sphere, cylinder, cone, count };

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
