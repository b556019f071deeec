#pragma once

#include <array>

#include "client/render/gl.hpp"
#include "client/render/picture.hpp"

namespace blueline {

/// The primitives on the graphics card, each drawn once for all of its pieces.
class PieceMeshes {
 public:
  PieceMeshes();

  void draw(std::span<const Piece> pieces) const;

 private:
  struct Mesh {
    GLuint vertex_array = 0;
    GLuint instances = 0;
    GLsizei vertices = 0;
  };

  std::array<Mesh, static_cast<std::size_t>(Primitive::count)> meshes_;
};

}  // namespace blueline
