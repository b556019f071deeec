#include "client/menu/typefaces.hpp"

#include "client/menu/imgui_versions.hpp"
// This needs imgui.h first.
#include <imgui_internal.h>

#include "client/render/gl.hpp"

namespace blueline {
namespace {

/// Building fonts costs a frame or two, so other players' text can ask for it only so often and so far.
constexpr double kRebuildEveryS = 1;
constexpr float kMaxExtraCharacters = 3000;
/// On a large screen there is room for fewer, so that the atlas stays a texture that any driver takes.
constexpr float kMaxExtraPixels = 4096 * 4096;

/// Latin, Greek, Cyrillic and punctuation.
constexpr std::array<ImWchar, 7> kUsualRanges{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x203a, 0};
constexpr std::array<ImWchar, 3> kLetters{'A', 'z', 0};

bool is_usual(unsigned character) {
  for (std::size_t i = 0; kUsualRanges[i] != 0; i += 2) {
    if (character >= kUsualRanges[i] && character <= kUsualRanges[i + 1]) return true;
  }
  return character < kUsualRanges[0];
}

std::string_view own_font(Type type) {
  return *find_asset(client_assets(), "fonts", type >= Type::bold ? "bold" : "regular");
}

ImFont* add_font(std::string_view content, const ImWchar* ranges, ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(content.data()), static_cast<int>(content.size()),
                                                    config.SizePixels, &config, ranges);
}

}  // namespace

Typefaces::Typefaces() : fallbacks_(own_font(Type::normal)) {}

std::size_t Typefaces::room() const {
  float pixels_each = 0;
  for (const float size : std::span(kTypeSizes).first(static_cast<std::size_t>(Type::title)))
    pixels_each += std::pow(size * scale_ * std::max(density_, 1.0F), 2.0F);
  return static_cast<std::size_t>(std::min(kMaxExtraCharacters, kMaxExtraPixels / pixels_each));
}

void Typefaces::need_glyphs(std::string_view text, bool essential) {
  while (!text.empty()) {
    unsigned character = 0;
    const int bytes = ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
    text.remove_prefix(std::clamp<std::size_t>(bytes, 1, text.size()));
    if (!is_usual(character) && needed_.size() < room() / (essential ? 1 : 2) && needed_.insert(character).second)
      newly_needed_.push_back(character);
  }
}

const Fonts& Typefaces::update(float scale, float pixels_per_point) {
  // FreeType puts letters a whole pixel apart, which spaces small type unevenly. At twice the size it does not show.
  const float density = scale * pixels_per_point < 1 ? 2 * pixels_per_point : pixels_per_point;
  const bool lacks_glyphs = !newly_needed_.empty() && ImGui::GetTime() >= may_build_s_;
  if (scale == scale_ && density == density_ && !lacks_glyphs) return fonts_;
  scale_ = scale;
  density_ = density;
  if (lacks_glyphs) may_build_s_ = ImGui::GetTime() + kRebuildEveryS * std::min(++builds_, 15);
  build();
  return fonts_;
}

void Typefaces::build() {
  imgui_versions::clear_fonts();
  if (needed_.size() > room()) {
    // The screen has grown. What is still shown asks again.
    needed_.clear();
    newly_needed_.clear();
    fallbacks_ = FallbackFonts(own_font(Type::normal));
  }
  fallbacks_.add(std::exchange(newly_needed_, {}));

  for (std::size_t index = 0; index < fonts_.size(); ++index) {
    const auto type = static_cast<Type>(index);
    ImFontConfig config;
    imgui_versions::set_size(config, kTypeSizes[index] * scale_, density_);
    fonts_[index] = add_font(own_font(type), type == Type::title ? kLetters.data() : kUsualRanges.data(), config);
    for (const FallbackFonts::Font& fallback : fallbacks_.fonts()) {
      if (type == Type::title || fallback.ranges.front() == 0) continue;
      ImFontConfig merged = config;
      merged.MergeMode = true;
      merged.FontNo = fallback.file.face;
      add_font(fallback.file.path.empty() ? own_font(type) : fallback.content, fallback.ranges.data(), merged);
    }
  }
  ImGui::GetIO().FontDefault = fonts_[static_cast<std::size_t>(Type::normal)];
  imgui_versions::use_fonts(*ImGui::GetIO().FontDefault, density_);
}

}  // namespace blueline
