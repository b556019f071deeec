#pragma once

#include "client/render/gl.hpp"
#include "shared/core/result.hpp"

namespace blueline {

/// A target with four samples a pixel, which can be taken up and put down while the window stays as it is.
class Multisampling {
 public:
  explicit Multisampling(glm::ivec2 pixels);
  Multisampling(const Multisampling&) = delete;
  Multisampling& operator=(const Multisampling&) = delete;
  ~Multisampling();

  glm::ivec2 pixels() const { return pixels_; }
  /// What is drawn from now on goes here.
  void begin() const { glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_); }
  /// Copies it to the window, and draws there again.
  void resolve() const;
  /// Tries both, and fails with what the driver says if it cannot do them.
  Result<> check() const;

 private:
  glm::ivec2 pixels_;
  GLuint framebuffer_ = 0;
  std::array<GLuint, 2> buffers_{};
};

}  // namespace blueline
