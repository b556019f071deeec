#include "client/menu/fallback_fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <memory>

#include "shared/os/files.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxFonts = 8;
constexpr std::size_t kMaxFontsTried = 40;
constexpr std::size_t kMaxFontBytes = 64 << 20;
constexpr int kTrialPixels = 32;
/// A few ligatures are as long as a sentence, and would not fit the atlas on a large screen.
constexpr unsigned kMaxGlyphPixels = 4 * kTrialPixels;

/// A font in FreeType, which is what ImGui will draw it with.
class FontFace {
 public:
  explicit FontFace(const FontFile& file) {
    FT_New_Face(library_.get(), file.path.string().c_str(), file.face, &face_);
  }
  explicit FontFace(const FallbackFonts::Font& font) {
    FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(font.content.data()),
                       static_cast<FT_Long>(font.content.size()), font.file.face, &face_);
  }

  bool draws(char16_t character) const {
    if (face_ == nullptr || !FT_IS_SCALABLE(face_) || FT_HAS_COLOR(face_)) return false;
    const FT_UInt glyph = FT_Get_Char_Index(face_, character);
    return glyph != 0 && FT_Set_Pixel_Sizes(face_, 0, kTrialPixels) == 0 &&
           FT_Load_Glyph(face_, glyph, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT | FT_LOAD_RENDER) == 0 &&
           std::max(face_->glyph->bitmap.width, face_->glyph->bitmap.rows) <= kMaxGlyphPixels;
  }

 private:
  static FT_Library new_library() {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    return library;
  }

  /// It frees the face too.
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{new_library(), FT_Done_FreeType};
  FT_Face face_ = nullptr;
};

/// Moves the characters that the font draws into its ranges.
void hand_over(std::vector<char16_t>& characters, FallbackFonts::Font& font) {
  const FontFace face(font);
  std::erase_if(characters, [&](char16_t character) {
    const bool drawn = face.draws(character);
    if (drawn) font.ranges.insert(font.ranges.end() - 1, 2, character);
    return drawn;
  });
}

}  // namespace

FallbackFonts::FallbackFonts(std::string_view own, Search search)
    : search_(std::move(search)), fonts_{{{}, std::string(own)}} {}

void FallbackFonts::add(std::vector<char16_t> characters) {
  for (Font& font : fonts_) hand_over(characters, font);
  if (characters.empty()) return;
  std::vector<FontFile> files = search_(characters);
  files.resize(std::min(files.size(), kMaxFontsTried));
  for (const FontFile& file : files) {
    if (characters.empty() || fonts_.size() == kMaxFonts) return;
    const FontFace face(file);
    if (std::ranges::none_of(characters, [&](char16_t character) { return face.draws(character); })) continue;
    Result<std::string> content = read_file(file.path, kMaxFontBytes);
    if (content) hand_over(characters, fonts_.emplace_back(Font{file, std::move(*content)}));
  }
}

}  // namespace blueline
