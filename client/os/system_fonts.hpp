#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace blueline {

struct FontFile {
  std::filesystem::path path;
  int face = 0;  ///< as FreeType counts the faces in a file

  bool operator==(const FontFile&) const = default;
};

/// The system's fonts that may have some of the characters, the best first.
std::vector<FontFile> system_fonts_for(std::span<const char16_t> characters);

}  // namespace blueline
