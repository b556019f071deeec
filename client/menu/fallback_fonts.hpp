#pragma once

#include <string>
#include <vector>

namespace blueline {

/// A font file of the system's, and the characters to take from it.
struct FallbackFont {
  std::string content;
  int face = 0;
  std::vector<char16_t> characters;
};

/// Fonts that between them have as many of the characters as the system can show.
std::vector<FallbackFont> find_fallback_fonts(std::vector<char16_t> characters);

}  // namespace blueline
