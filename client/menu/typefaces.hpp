#pragma once

#include <set>

#include "client/hud/canvas.hpp"
#include "client/menu/fallback_fonts.hpp"

namespace blueline {

/// Keeps ImGui's fonts at the screen's scale, and with the characters that people have used.
class Typefaces {
 public:
  Typefaces();

  /// Has the characters of `text` drawn from a later frame on, if any font has them. Text that is not `essential` gets
  /// only a part of the room, so that chat cannot crowd out names.
  void need_glyphs(std::string_view text, bool essential);
  /// Call it between frames, after the style has been set.
  const Fonts& update(float scale, float pixels_per_point);

 private:
  void build();
  std::size_t room() const;

  Fonts fonts_{};
  FallbackFonts fallbacks_;
  float scale_ = 1;
  float density_ = 0;  ///< a glyph's pixels for each point
  std::set<char16_t> needed_;
  std::vector<char16_t> newly_needed_;
  double may_build_s_ = 0;
  int builds_ = 0;
};

}  // namespace blueline
