#pragma once

#include <SDL.h>

#include <memory>

#include "shared/core/math.hpp"
#include "shared/core/result.hpp"

namespace blueline {

/// A window with an OpenGL 3.3 core context. SDL runs for as long as it exists.
class Window {
 public:
  static Result<std::unique_ptr<Window>> open(glm::ivec2 size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  SDL_Window* handle() const { return window_; }
  SDL_GLContext context() const { return context_; }
  /// More than its size in points on a high-DPI screen.
  glm::ivec2 pixels() const;
  int refresh_hz() const;

  /// These do nothing unless the value changes.
  void set_fullscreen(bool fullscreen);
  void set_vsync(bool vsync);

  /// Saves what has been drawn, but not yet shown, as a PNG.
  Result<> screenshot(const std::string& path) const;
  void show_frame() const { SDL_GL_SwapWindow(window_); }

 private:
  Window() = default;

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  bool fullscreen_ = false;
  std::optional<bool> vsync_;
};

}  // namespace blueline
