#include "client/render/window.hpp"

#include <glad/gl.h>
#include <stb_image_write.h>

#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace blueline {

Result<std::unique_ptr<Window>> Window::open(glm::ivec2 size) {
  std::unique_ptr<Window> window(new Window);
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_MODE_WARP, "0");
  SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_SYSTEM_SCALE, "0");
  SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_SCALING, "0");
  // With no display SDL falls back to drawing off screen, where nobody would see the game.
  const bool driver_chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
  const bool started = (driver_chosen || has_display()) && SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0;
  if (!started || (!driver_chosen && std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen")) {
    return fail("there is no display to open a window on; run it from a desktop, or add --headless --autoplay");
  }

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  window->window_ = SDL_CreateWindow("Blueline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                     SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window->window_ != nullptr) window->context_ = SDL_GL_CreateContext(window->window_);
  if (window->context_ == nullptr ||
      gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) < GLAD_MAKE_VERSION(3, 3)) {
    return fail(
        "OpenGL 3.3 is not available ({}); install a graphics driver that has it, such as Mesa's libgl1-mesa-dri",
        SDL_GetError());
  }
  return window;
}

Window::~Window() {
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  SDL_Quit();
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 size{};
  SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
  return glm::max(size, 1);
}

int Window::refresh_hz() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_fullscreen(bool fullscreen) {
  if (std::exchange(fullscreen_, fullscreen) != fullscreen)
    SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
  if (std::exchange(vsync_, vsync) != vsync) SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

Result<> Window::screenshot(const std::string& path) const {
  const glm::ivec2 size = pixels();
  std::vector<std::uint8_t> rgb(std::size_t{3} * size.x * size.y);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
  std::string png;
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(
      [](void* out, void* data, int bytes) { static_cast<std::string*>(out)->append(static_cast<char*>(data), bytes); },
      &png, size.x, size.y, 3, rgb.data(), 0);
  return write_file(path, png, IfExists::replace);
}

}  // namespace blueline
