#include "client/menu/menu.hpp"
#include "client/menu/overlay.hpp"
#include "client/render/multisampling.hpp"
#include "tests/support/bout.hpp"

// These need a display, so e2e/machines_test.sh runs them.
namespace blueline {
namespace {

TEST_CASE("on a display, an input method is let in only while a text field has the keys" * doctest::skip()) {
  const std::unique_ptr<Window> window = Window::open({}, glm::ivec2(320, 180)).value();
  Overlay overlay(*window);
  std::string text;
  const auto takes_text_with = [&](bool field) {
    for (int frame = 0; frame < 6; ++frame) {
      overlay.begin_frame(false, 1);
      if (field) draw_chat_line(text, frame == 0);
      overlay.draw();
    }
    return SDL_IsTextInputActive() == SDL_TRUE;
  };
  CHECK_FALSE(takes_text_with(false));
  CHECK(takes_text_with(true));
  CHECK_FALSE(takes_text_with(false));
}

TEST_CASE("on a display, anti-aliasing that the driver cannot do is reported with its name" * doctest::skip()) {
  const std::unique_ptr<Window> window = Window::open({}, glm::ivec2(320, 180)).value();
  CHECK(Multisampling(window->pixels()).check().has_value());
  CHECK(mentions(error_of(Multisampling({1 << 20, 180}).check()),
                 reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
}

TEST_CASE("on a display, a resolution from a larger one gives a window that fits" * doctest::skip()) {
  const std::unique_ptr<Window> window = Window::open({.resolution = {3840, 2160}}, std::nullopt).value();
  SDL_Rect display{};
  SDL_GetDisplayBounds(0, &display);
  CHECK(glm::all(glm::lessThanEqual(window->pixels(), {display.w, display.h})));
}

}  // namespace
}  // namespace blueline
