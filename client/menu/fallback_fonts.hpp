#pragma once

#include <deque>
#include <functional>
#include <string>

#include "client/os/system_fonts.hpp"

namespace blueline {

/// Finds fonts for characters that the game does not load by itself. Other players choose those characters, so a font
/// is used only for the ones that it has been seen to draw.
class FallbackFonts {
 public:
  using Search = std::function<std::vector<FontFile>(std::span<const char16_t>)>;

  struct Font {
    FontFile file;  ///< none for the game's own
    std::string content;
    /// First and last of each run of characters to take from it, then 0, as ImGui wants them.
    std::vector<std::uint16_t> ranges{0};
  };

  /// `own` is the game's font, which is tried first.
  explicit FallbackFonts(std::string_view own, Search search = system_fonts_for);

  /// Finds a font for as many of the characters as the system can show.
  void add(std::vector<char16_t> characters);
  const std::deque<Font>& fonts() const { return fonts_; }

 private:
  Search search_;
  std::deque<Font> fonts_;
};

}  // namespace blueline
