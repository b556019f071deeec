#pragma once

#include <deque>

#include "client/hud/canvas.hpp"
#include "client/menu/typefaces.hpp"
#include "client/render/window.hpp"

namespace blueline {

/// Dear ImGui, set up for a window: the HUD is drawn on its background and the panels are its windows.
class Overlay {
 public:
  explicit Overlay(const Window& window);
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;
  ~Overlay();

  void handle(const SDL_Event& event);
  /// See Typefaces::need_glyphs.
  static void need_glyphs(std::string_view text, bool essential = true);
  /// Whether a panel is taking this kind of input.
  bool wants_mouse() const;
  bool wants_keys() const;
  /// In this frame.
  bool was_resized() const { return was_resized_; }
  /// How much larger than usual the player has chosen to have everything; 1 if not larger.
  float growth() const { return growth_; }

  /// Panels ignore the mouse while it steers the player.
  Canvas begin_frame(bool mouse_captured, float ui_scale);
  /// The keys that went down, or repeated, for this frame.
  std::span<const SDL_Scancode> keys_struck() const { return keys_struck_; }
  void draw() const;

 private:
  const Window& window_;
  Typefaces typefaces_;
  float scale_ = 0;
  float growth_ = 1;
  Vec2 points_{};
  bool was_resized_ = false;
  std::deque<SDL_Event> events_;
  std::vector<SDL_Scancode> keys_coming_;
  std::vector<SDL_Scancode> keys_struck_;
};

/// Opens a panel that first appears at this place and size, given as shares of the screen at the usual scale. With a
/// title that starts with ## it has no frame and stays there. Call ImGui::End either way.
bool begin_panel(const char* title, bool* open, Vec2 place, Vec2 size);

}  // namespace blueline
