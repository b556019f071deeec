#pragma once

// All that differs between the versions of Dear ImGui that Blueline builds with, 1.86 to 1.92.

#include <SDL.h>
#include <imgui.h>
#include <imgui_freetype.h>
#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <algorithm>
#include <cfloat>
#include <deque>

namespace blueline::imgui_versions {

/// The back end takes the pointer's place on the desktop, which SDL renews only on raw motion that it reads itself.
inline ImVec2 pointer_in_window() {
  int x = 0;
  int y = 0;
  const bool dragging = SDL_GetMouseState(&x, &y) != 0;
  if (!dragging && SDL_GetMouseFocus() == nullptr) return {-FLT_MAX, -FLT_MAX};
  return {static_cast<float>(x), static_cast<float>(y)};
}

/// Starts the back end's frame, with as many of the events as it can take.
inline void begin_input(std::deque<SDL_Event>& events) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
  // Keys are sampled once a frame, so each press or release gets a frame of its own, or a quick tap would be lost.
  for (bool key_changed = false; !events.empty() && !key_changed; events.pop_front()) {
    const SDL_Event& event = events.front();
    key_changed = (event.type == SDL_KEYDOWN && event.key.repeat == 0) ||
                  (event.type == SDL_KEYUP && io.KeysDown[event.key.keysym.scancode % SDL_NUM_SCANCODES]);
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN) io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
  }
  ImGui_ImplSDL2_NewFrame();
  io.MousePos = pointer_in_window();
#else
  ImGui_ImplSDL2_NewFrame();
  io.AddMousePosEvent(pointer_in_window().x, pointer_in_window().y);
  for (; !events.empty(); events.pop_front()) ImGui_ImplSDL2_ProcessEvent(&events.front());
#endif
}

// `density` is how many of a glyph's pixels go to a point. From 1.92, glyphs are drawn when first needed, and ImGui
// allows for a dense screen by itself. Before, all were drawn into one texture, larger by the density, and scaled down.
#if IMGUI_VERSION_NUM >= 19200
inline void set_size(ImFontConfig& config, float points, float density) {
  config.SizePixels = points;
  config.RasterizerDensity = density / std::max(ImGui::GetIO().DisplayFramebufferScale.y, 1.0F);
}

inline void clear_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  while (!atlas.Fonts.empty()) atlas.RemoveFont(atlas.Fonts.back());
  atlas.SetFontLoader(ImGuiFreeType::GetFontLoader());
  atlas.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
}

inline void use_fonts(ImFont& normal, float /*density*/) { ImGui::GetStyle().FontSizeBase = normal.LegacySize; }
#else
inline void set_size(ImFontConfig& config, float points, float density) { config.SizePixels = points * density; }

inline void clear_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
}

inline void use_fonts(ImFont& /*normal*/, float density) {
  ImGui::GetIO().FontGlobalScale = 1 / density;
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  ImGui::GetIO().Fonts->ClearInputData();
}
#endif

}  // namespace blueline::imgui_versions
