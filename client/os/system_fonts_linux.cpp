#include <fontconfig/fontconfig.h>

#include <algorithm>

#include "client/os/system_fonts.hpp"

namespace blueline {

std::vector<FontFile> system_fonts_for(std::span<const char16_t> characters) {
  std::vector<FontFile> found;
  FcPattern* const wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif"));
  FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
  FcDefaultSubstitute(wanted);
  FcResult result{};
  FcFontSet* const fonts = FcFontSort(nullptr, wanted, FcFalse, nullptr, &result);
  FcPatternDestroy(wanted);
  if (fonts == nullptr) return found;

  for (FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
    FcCharSet* has = nullptr;
    FcChar8* path = nullptr;
    int face = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &face);
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &has) == FcResultMatch &&
        FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
        std::ranges::any_of(characters, [has](char16_t c) { return FcCharSetHasChar(has, c) == FcTrue; }))
      found.push_back({reinterpret_cast<const char*>(path), face});
  }
  FcFontSetDestroy(fonts);
  return found;
}

}  // namespace blueline
