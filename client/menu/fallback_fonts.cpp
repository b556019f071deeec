#include "client/menu/fallback_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <span>

#include "shared/os/files.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxFonts = 6;
constexpr std::size_t kMaxFontBytes = 64 << 20;

/// The file of a font that ImGui can draw with: plain outlines, with no colour or variation.
std::string_view usable_file(FcPattern* font) {
  const auto is = [font](const char* property) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value == FcTrue;
  };
  FcChar8* path = nullptr;
  if (!is(FC_OUTLINE) || is(FC_COLOR) || is(FC_VARIABLE) ||
      FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
    return {};
  const std::string_view file = reinterpret_cast<const char*>(path);
  return file.ends_with(".ttf") || file.ends_with(".ttc") || file.ends_with(".otf") ? file : "";
}

}  // namespace

std::vector<FallbackFont> find_fallback_fonts(std::vector<char16_t> characters) {
  std::vector<FallbackFont> chosen;
  if (characters.empty()) return chosen;
  FcPattern* const wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif"));
  FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
  FcDefaultSubstitute(wanted);
  FcResult result{};
  FcFontSet* const fonts = FcFontSort(nullptr, wanted, FcFalse, nullptr, &result);
  FcPatternDestroy(wanted);
  if (fonts == nullptr) return chosen;

  for (FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
    FcCharSet* has = nullptr;
    FallbackFont fallback;
    FcPatternGetInteger(font, FC_INDEX, 0, &fallback.face);
    if (chosen.size() == kMaxFonts || usable_file(font).empty() || fallback.face > 0xffff ||
        FcPatternGetCharSet(font, FC_CHARSET, 0, &has) != FcResultMatch)
      continue;
    const auto found =
        std::ranges::partition(characters, [has](char16_t c) { return FcCharSetHasChar(has, c) == FcFalse; });
    if (!found.empty()) fallback.content = read_file(usable_file(font), kMaxFontBytes).value_or("");
    if (fallback.content.empty()) continue;
    fallback.characters.assign(found.begin(), found.end());
    characters.erase(found.begin(), found.end());
    chosen.push_back(std::move(fallback));
  }
  FcFontSetDestroy(fonts);
  return chosen;
}

}  // namespace blueline
