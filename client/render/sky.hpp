#pragma once

#include "client/render/gl.hpp"

namespace blueline {

/// The sky, its clouds and two ranges of far mountains, as one mesh whose corners carry their colours.
class Sky {
 public:
  Sky();
  void draw() const;

 private:
  GLuint vertex_array_;
  GLsizei vertices_ = 0;
};

}  // namespace blueline
