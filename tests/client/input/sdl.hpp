#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

namespace blueline {

/// SDL without a window, for its gamepads and its names of keys.
struct Sdl {
  Sdl() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    REQUIRE(SDL_Init(SDL_INIT_GAMECONTROLLER) == 0);
  }
  Sdl(const Sdl&) = delete;
  Sdl& operator=(const Sdl&) = delete;
  ~Sdl() { SDL_Quit(); }
};

}  // namespace blueline
