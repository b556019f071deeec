#include "client/menu/fallback_fonts.hpp"

#include "client/render/gl.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a font that is missing, damaged or lacks a character is passed over") {
  const Scratch scratch;
  const std::string_view font = *find_asset(client_assets(), "fonts", "regular");
  const std::vector<FontFile> files{{scratch.path / "none.ttf"},
                                    {scratch.write("noise.otf", "OTTO and then no font at all")},
                                    {scratch.write("cut.otf", font.substr(0, 2000))},
                                    {scratch.write("whole.otf", font), 5},
                                    {scratch.path / "whole.otf"}};
  FallbackFonts fallbacks("", [&](std::span<const char16_t>) { return std::vector(files); });
  fallbacks.add({u'ệ', u'試'});
  REQUIRE(fallbacks.fonts().size() == 2);
  CHECK(fallbacks.fonts().back().file == files.back());
  CHECK(fallbacks.fonts().back().ranges == std::vector<std::uint16_t>{u'ệ', u'ệ', 0});
}

TEST_CASE("a variable font in CFF2 is used, but not for a glyph that would not fit the atlas") {
  const FontFile boxes{BLUELINE_SOURCE "/tests/fixtures/boxes-cff2.otf"};
  FallbackFonts fallbacks("", [&](std::span<const char16_t>) { return std::vector{boxes}; });
  fallbacks.add({u'試', 0xfdfd});
  CHECK(fallbacks.fonts().back().ranges == std::vector<std::uint16_t>{u'試', u'試', 0});
}

}  // namespace
}  // namespace blueline
