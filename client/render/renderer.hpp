#pragma once

#include "client/render/multisampling.hpp"
#include "client/render/piece_meshes.hpp"
#include "client/render/sky.hpp"
#include "client/render/world_mesh.hpp"

namespace blueline {

/// Draws pictures. It knows nothing of the network or the game.
class Renderer {
 public:
  /// Needs the window's context, and throws if the driver rejects a shader.
  Renderer();

  /// If the driver cannot anti-alias, it draws without, and gives the cause.
  Result<> draw(const MapPtr& map, const Picture& picture, glm::ivec2 pixels, bool antialiased);
  void draw_blank(glm::ivec2 pixels) const;

 private:
  void draw_scene(const Picture& picture, glm::ivec2 pixels);
  void draw_soft(const Picture& picture, float pixel_angle) const;

  Shader world_shader_{"world"};
  Shader sky_shader_{"sky"};
  Shader piece_shader_{"piece"};
  Shader soft_shader_{"soft"};
  MapPtr map_;
  std::optional<WorldMesh> world_;
  std::optional<Multisampling> multisampling_;
  Sky sky_;
  PieceMeshes pieces_;

  GLuint soft_array_;
  GLuint soft_buffer_;
};

}  // namespace blueline
