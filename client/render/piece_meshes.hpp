#pragma once

#include <array>

#include "client/render/gl.hpp"
#include "client/render/picture.hpp"

namespace blueline {

/// The primitives on the graphics card, each drawn once for all of its pieces.
class PieceMeshes {
 public:
  PieceMeshes();

  /// A solid piece that is only a few pixels thick is drawn as a box, and one under a pixel long is left out.
  void draw(std::span<const Piece> pieces, const Frustum& frustum) const;

 private:
  struct Mesh {
    GLuint vertex_array = 0;
    GLuint instances = 0;
    GLsizei vertices = 0;
  };

  std::array<Mesh, static_cast<std::size_t>(Primitive::count)> meshes_;
};

}  // namespace blueline
