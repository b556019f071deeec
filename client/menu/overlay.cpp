#include "client/menu/overlay.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl.h>
#include <imgui_internal.h>

#include "client/render/gl.hpp"

namespace blueline {
namespace {

constexpr Vec2 kDesignSize{1280, 720};
/// Building fonts costs a frame or two, so other players' text can ask for it only so often and so far.
constexpr double kRebuildEveryS = 1;
constexpr std::size_t kMaxExtraCharacters = 3000;

ImGuiStyle style_at(float scale) {
  ImGuiStyle style;
  ImGui::StyleColorsDark(&style);
  style.WindowPadding = {14, 12};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {8, 5};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.ScrollbarRounding = 2;
  const auto paint = [&](Rgb colour, float alpha, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = {colour.r, colour.g, colour.b, alpha};
  };
  const auto lit = [](float share) { return glm::mix(palette::kRaised, palette::kBlue, share); };
  paint(palette::kText, 1, {ImGuiCol_Text});
  paint(palette::kMuted, 1, {ImGuiCol_TextDisabled});
  paint(palette::kPanel, 0.96F, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(palette::kRaised, 1,
        {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_Tab, ImGuiCol_TabUnfocused,
         ImGuiCol_Header, ImGuiCol_TableHeaderBg, ImGuiCol_ResizeGrip});
  paint(lit(0.25F), 1, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
  paint(lit(0.6F), 1,
        {ImGuiCol_ButtonHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive,
         ImGuiCol_HeaderHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrabHovered});
  paint(palette::kBlue, 1,
        {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_ScrollbarGrabActive});
  paint(palette::kShield, 1, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
  style.ScaleAllSizes(scale);
  return style;
}

}  // namespace

Overlay::Overlay(const Window& window) : window_(window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().UserData = this;
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.context());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Overlay::~Overlay() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

// This ImGui samples keys once a frame, so each key's press or release gets a frame of its own, or a quick tap would be
// lost.
void Overlay::pass_events() {
  for (bool key_changed = false; !events_.empty() && !key_changed; events_.pop_front()) {
    const SDL_Event& event = events_.front();

    key_changed = (event.type == SDL_KEYDOWN && event.key.repeat == 0) ||
                  (event.type == SDL_KEYUP && ImGui::GetIO().KeysDown[event.key.keysym.scancode % 512]);
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN) ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
  }
}

void Overlay::need_glyphs(std::string_view text, bool essential) {
  std::set<char16_t>& extra = static_cast<Overlay*>(ImGui::GetIO().UserData)->extra_characters_;
  while (!text.empty() && extra.size() < kMaxExtraCharacters / (essential ? 1 : 2)) {
    unsigned character = 0;
    text.remove_prefix(
        std::clamp<std::size_t>(ImTextCharFromUtf8(&character, text.begin(), text.end()), 1, text.size()));
    if (character > 0x7f && ImGui::GetFont()->FindGlyphNoFallback(character) == nullptr) extra.insert(character);
  }
}

void Overlay::add_fallback_glyphs(float size, std::span<FallbackFont> fallbacks,
                                  std::deque<std::vector<std::uint16_t>>& ranges) const {
  for (FallbackFont& fallback : fallbacks) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = true;
    config.FontNo = fallback.face;
    std::vector<ImWchar>& pairs = ranges.emplace_back();
    for (const char16_t character : fallback.characters) pairs.insert(pairs.end(), 2, character);
    pairs.push_back(0);
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(fallback.content.data(), static_cast<int>(fallback.content.size()),
                                               size * font_scale_, &config, pairs.data());
  }
}
bool Overlay::wants_mouse() const { return ImGui::GetIO().WantCaptureMouse; }
bool Overlay::wants_keys() const { return ImGui::GetIO().WantTextInput; }

void Overlay::rescale(float scale, float pixels_per_point) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> kGlyphs{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x203a, 0};
  static constexpr std::array<ImWchar, 3> kLetters{'A', 'z', 0};
  const bool lacks_glyphs = extra_characters_built_ < extra_characters_.size() && ImGui::GetTime() >= may_build_s_;
  if (std::exchange(font_scale_, scale * pixels_per_point) == scale * pixels_per_point && !lacks_glyphs) return;
  extra_characters_built_ = extra_characters_.size();
  if (lacks_glyphs) may_build_s_ = ImGui::GetTime() + kRebuildEveryS * std::min(++builds_, 15);
  std::vector<FallbackFont> fallbacks = find_fallback_fonts({extra_characters_.begin(), extra_characters_.end()});
  std::deque<std::vector<ImWchar>> ranges;
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  for (std::size_t type = 0; type < fonts_.size(); ++type) {
    const std::string_view font =
        *find_asset(client_assets(), "inter", static_cast<Type>(type) >= Type::bold ? "Inter-Bold" : "Inter-Medium");
    const bool is_title = static_cast<Type>(type) == Type::title;
    fonts_[type] = io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()),
                                                  kTypeSizes[type] * font_scale_, &config,
                                                  is_title ? kLetters.data() : kGlyphs.data());
    if (!is_title) add_fallback_glyphs(kTypeSizes[type], fallbacks, ranges);
  }
  io.FontDefault = fonts_[static_cast<std::size_t>(Type::normal)];
  io.FontGlobalScale = 1 / pixels_per_point;
  ImGui::GetStyle() = style_at(scale);
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  io.Fonts->ClearInputData();
}

Canvas Overlay::begin_frame(bool mouse_captured) {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags = mouse_captured ? ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange : 0;
  pass_events();
  ImGui_ImplSDL2_NewFrame();
  // The back end takes the pointer's place on the desktop, which SDL renews only on raw motion that it reads itself.
  if (glm::ivec2 pointer{}; ImGui::IsMousePosValid()) {
    SDL_GetMouseState(&pointer.x, &pointer.y);
    io.MousePos = {static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
  }
  const Vec2 points = glm::max(Vec2(io.DisplaySize.x, io.DisplaySize.y), 1.0F);
  was_resized_ = std::exchange(points_, points) != points;
  // Scales come in steps, so that dragging the window's edge does not rebuild the fonts in every frame.
  const float scale =
      std::max(0.25F, std::floor(std::min(points.x / kDesignSize.x, points.y / kDesignSize.y) * 16) / 16);
  rescale(scale, std::clamp(static_cast<float>(window_.pixels().y) / points.y, 1.0F, 4.0F));
  ImGui::NewFrame();
  return {*ImGui::GetBackgroundDrawList(), fonts_, points, scale};
}

void Overlay::draw() const {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool begin_panel(const char* title, bool* open, Vec2 place, Vec2 size) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool is_fixed = title[0] == '#';
  const bool placed = is_fixed || static_cast<const Overlay*>(ImGui::GetIO().UserData)->was_resized();
  ImGui::SetNextWindowPos({place.x * screen.x, place.y * screen.y}, placed ? ImGuiCond_Always : ImGuiCond_Appearing);
  ImGui::SetNextWindowSize({size.x * screen.x, size.y * screen.y}, placed ? ImGuiCond_Always : ImGuiCond_Appearing);
  return ImGui::Begin(title, open,
                      is_fixed ? ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove : ImGuiWindowFlags_NoCollapse);
}

}  // namespace blueline
