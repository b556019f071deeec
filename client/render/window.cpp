#include "client/render/window.hpp"

#include <glad/gl.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb_image_write.h>

#include "client/render/gl.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace blueline {
namespace {

/// Without a resolution, two thirds of a large display, so that the window is no stamp on a dense one. It always leaves
/// the menu usable, even if the resolution was chosen for another display.
glm::ivec2 window_size(int display_index, glm::ivec2 resolution) {
  constexpr int kUsualHeight = 720;
  constexpr int kTitleBar = 48;
  constexpr glm::ivec2 kSmallest{640, 360};
  SDL_Rect room{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(display_index, &room);
  const int height = std::max(kUsualHeight, std::min(room.h, room.w * 9 / 16) * 2 / 3);
  const glm::ivec2 wanted = resolution.x > 0 ? glm::max(resolution, kSmallest) : glm::ivec2(height * 16 / 9, height);
  if (wanted.x <= room.w && wanted.y <= room.h) return wanted;
  return glm::min(wanted, {room.w, room.h - 2 * kTitleBar});
}

void set_icon(SDL_Window* window) {
  const std::string_view bitmap = *find_asset(client_assets(), "icon", "blueline");
  SDL_Surface* const icon = SDL_LoadBMP_RW(SDL_RWFromConstMem(bitmap.data(), static_cast<int>(bitmap.size())), 1);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const VideoMode& mode, std::optional<glm::ivec2> size) {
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
  const int display = index_of_display(mode.display);
  const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  const glm::ivec2 points = size.value_or(window_size(display, mode.resolution));
  window->window_ = SDL_CreateWindow("Blueline", centred, centred, points.x, points.y,
                                     SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window->window_ != nullptr) window->context_ = SDL_GL_CreateContext(window->window_);
  if (window->context_ == nullptr ||
      gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) < GLAD_MAKE_VERSION(3, 3)) {
    return fail("OpenGL 3.3 is not available ({}); install the graphics card's driver, or on Linux Mesa",
                SDL_GetError());
  }
  set_icon(window->window_);
  window->set_text_input(false);
  window->mode_ = {false, mode.display, mode.resolution};
  window->set_mode(mode);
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

void Window::enter_fullscreen(int display_index, glm::ivec2 resolution) const {
  SDL_DisplayMode desktop{};
  SDL_GetDesktopDisplayMode(display_index, &desktop);
  const SDL_DisplayMode wanted{desktop.format, resolution.x, resolution.y, desktop.refresh_rate};
  SDL_DisplayMode closest{};
  // The display is left as it is unless it has another mode that comes closer.
  const bool switches = resolution.x > 0 && SDL_GetClosestDisplayMode(display_index, &wanted, &closest) != nullptr &&
                        (closest.w != desktop.w || closest.h != desktop.h) &&
                        SDL_SetWindowDisplayMode(window_, &closest) == 0;
  if (!switches || SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN) != 0)
    SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::set_mode(const VideoMode& mode) {
  const VideoMode before = std::exchange(mode_, mode);
  if (mode == before) return;
  const int display = index_of_display(mode.display);
  if (before.fullscreen) SDL_SetWindowFullscreen(window_, 0);
  if (mode.resolution != before.resolution || mode.display != before.display) {
    const glm::ivec2 size = window_size(display, mode.resolution);
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    SDL_RestoreWindow(window_);
    SDL_SetWindowSize(window_, size.x, size.y);
    SDL_SetWindowPosition(window_, centred, centred);
  }
  if (mode.fullscreen) enter_fullscreen(display, mode.resolution);
}

void Window::set_text_input(bool wanted) const {
  if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  wanted ? SDL_StartTextInput() : SDL_StopTextInput();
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
  return check_screenshot_path(path).and_then([&] { return write_file(path, png, IfExists::replace); });
}

Result<> check_screenshot_path(const std::string& path) { return check_replaceable(path, "\x89PNG", "a PNG picture"); }

void show_error_box(const std::string& text) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Blueline", text.c_str(), nullptr);
}

}  // namespace blueline
