#pragma once

#include "client/render/piece_meshes.hpp"
#include "client/render/world_mesh.hpp"

namespace blueline {

/// Draws pictures of one map. It knows nothing of the network or the game.
class Renderer {
 public:
  /// Needs the window's context, and throws if the driver rejects a shader.
  Renderer();

  void set_map(MapPtr map) { world_.emplace(std::move(map)); }
  /// Needs a map.
  void draw(const Picture& picture, glm::ivec2 pixels);
  void draw_blank(glm::ivec2 pixels) const;

 private:
  void draw_soft(const Picture& picture, float pixel_angle) const;

  Shader world_shader_{"world"};
  Shader sky_shader_{"sky"};
  Shader piece_shader_{"piece"};
  Shader soft_shader_{"soft"};
  std::optional<WorldMesh> world_;
  PieceMeshes pieces_;
  GLuint no_vertices_;
  GLuint soft_array_;
  GLuint soft_buffer_;
};

}  // namespace blueline
