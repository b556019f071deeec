#include "client/render/multisampling.hpp"

namespace blueline {

Multisampling::Multisampling(glm::ivec2 pixels) : pixels_(pixels) {
  constexpr int kSamples = 4;  // which OpenGL 3.3 guarantees
  GLint alpha_bits = 0;
  glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_BACK_LEFT, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE,
                                        &alpha_bits);
  glGenFramebuffers(1, &framebuffer_);
  glGenRenderbuffers(2, buffers_.data());
  begin();
  const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, kSamples, format, pixels.x, pixels.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  // Some drivers resolve only into the same format.
  attach(buffers_[0], alpha_bits > 0 ? GL_RGBA8 : GL_RGB8, GL_COLOR_ATTACHMENT0);
  attach(buffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

Multisampling::~Multisampling() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(2, buffers_.data());
}

void Multisampling::resolve() const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, pixels_.x, pixels_.y, 0, 0, pixels_.x, pixels_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Result<> Multisampling::check() const {
  begin();
  const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
  // Each kind of error has a flag of its own, and earlier ones are not this target's.
  constexpr int kKindsOfError = 8;
  for (int kind = 0; kind < kKindsOfError; ++kind) glGetError();
  resolve();
  const GLenum error = glGetError();
  if (status == GL_FRAMEBUFFER_COMPLETE && error == GL_NO_ERROR) return {};
  return fail("{} cannot anti-alias at {}x{} (framebuffer status {:#06x}, error {:#06x})",
              reinterpret_cast<const char*>(glGetString(GL_RENDERER)), pixels_.x, pixels_.y, status, error);
}

}  // namespace blueline
