#pragma once

#include <deque>
#include <set>

#include "client/hud/canvas.hpp"
#include "client/menu/fallback_fonts.hpp"
#include "client/render/window.hpp"

namespace blueline {

/// Dear ImGui, set up for a window: the HUD is drawn on its background and the panels are its windows.
class Overlay {
 public:
  explicit Overlay(const Window& window);
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;
  ~Overlay();

  void handle(const SDL_Event& event) { events_.push_back(event); }
  /// Has the characters of `text` that the game's own font lacks drawn from the system's fonts, from a later frame on.
  /// Text that is not `essential` gets only a part of the room, so that chat cannot crowd out names.
  static void need_glyphs(std::string_view text, bool essential = true);
  /// Whether a panel is taking this kind of input.
  bool wants_mouse() const;
  bool wants_keys() const;
  /// In this frame.
  bool was_resized() const { return was_resized_; }

  /// Panels ignore the mouse while it steers the player.
  Canvas begin_frame(bool mouse_captured);
  void draw() const;

 private:
  void pass_events();
  void rescale(float scale, float pixels_per_point);
  void add_fallback_glyphs(float size, std::span<FallbackFont> fallbacks,
                           std::deque<std::vector<std::uint16_t>>& ranges) const;

  const Window& window_;
  Fonts fonts_{};
  float font_scale_ = 0;
  Vec2 points_{};
  bool was_resized_ = false;
  std::deque<SDL_Event> events_;
  std::set<char16_t> extra_characters_;
  std::size_t extra_characters_built_ = 0;
  double may_build_s_ = 0;
  int builds_ = 0;
};

/// Opens a panel that first appears at this place and size, given as shares of the screen. With a title that starts
/// with ## it has no frame and stays there. Call ImGui::End either way.
bool begin_panel(const char* title, bool* open, Vec2 place, Vec2 size);

}  // namespace blueline
