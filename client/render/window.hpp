#pragma once

#include <SDL.h>

#include <memory>

#include "client/render/video_mode.hpp"
#include "shared/core/math.hpp"
#include "shared/core/result.hpp"

namespace blueline {

/// A window with an OpenGL 3.3 core context. SDL runs for as long as it exists.
class Window {
 public:
  /// `size` is the window's in place of the mode's, until the mode's is changed.
  static Result<std::unique_ptr<Window>> open(const VideoMode& mode, std::optional<glm::ivec2> size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  SDL_Window* handle() const { return window_; }
  SDL_GLContext context() const { return context_; }
  /// More than its size in points on a high-DPI screen.
  glm::ivec2 pixels() const;
  int refresh_hz() const;

  /// These do nothing unless the value changes.
  void set_mode(const VideoMode& mode);
  void set_vsync(bool vsync);
  void set_text_input(bool wanted) const;

  /// Saves what has been drawn, but not yet shown, as a PNG.
  Result<> screenshot(const std::string& path) const;
  void show_frame() const { SDL_GL_SwapWindow(window_); }

 private:
  Window() = default;
  void enter_fullscreen(int display_index, glm::ivec2 resolution) const;

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  VideoMode mode_;
  std::optional<bool> vsync_;
};

/// A screenshot replaces only a picture.
Result<> check_screenshot_path(const std::string& path);

/// For someone who has no terminal to read it in. It returns when they have dismissed it.
void show_error_box(const std::string& text);

}  // namespace blueline
