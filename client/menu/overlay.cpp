#include "client/menu/overlay.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl.h>

#include "client/render/gl.hpp"

namespace blueline {
namespace {

constexpr Vec2 kDesignSize{1280, 720};

ImGuiStyle style_at(float scale) {
  ImGuiStyle style;
  ImGui::StyleColorsDark(&style);
  style.WindowPadding = {12, 10};
  style.FramePadding = {7, 3};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = 3;
  style.Colors[ImGuiCol_WindowBg] = {palette::kPanel.r, palette::kPanel.g, palette::kPanel.b, 0.96F};
  style.Colors[ImGuiCol_TextDisabled] = {palette::kMuted.r, palette::kMuted.g, palette::kMuted.b, 1};
  style.ScaleAllSizes(scale);
  return style;
}

}  // namespace

Overlay::Overlay(const Window& window) : window_(window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.context());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Overlay::~Overlay() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Overlay::handle(const SDL_Event& event) const { ImGui_ImplSDL2_ProcessEvent(&event); }
bool Overlay::wants_mouse() const { return ImGui::GetIO().WantCaptureMouse; }
bool Overlay::wants_keys() const { return ImGui::GetIO().WantTextInput; }

void Overlay::rescale(float scale, float pixels_per_point) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> kGlyphs{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x203a, 0};
  if (std::exchange(font_scale_, scale * pixels_per_point) == scale * pixels_per_point) return;
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  for (std::size_t type = 0; type < fonts_.size(); ++type) {
    const std::string_view font =
        *find_asset(client_assets(), "inter", static_cast<Type>(type) >= Type::bold ? "Inter-Bold" : "Inter-Medium");
    fonts_[type] = io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()),
                                                  kTypeSizes[type] * font_scale_, &config, kGlyphs.data());
  }
  io.FontDefault = fonts_[static_cast<std::size_t>(Type::normal)];
  io.FontGlobalScale = 1 / pixels_per_point;
  ImGui::GetStyle() = style_at(scale);
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

Canvas Overlay::begin_frame(bool mouse_captured) {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags = mouse_captured ? ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange : 0;
  ImGui_ImplSDL2_NewFrame();
  const Vec2 points = glm::max(Vec2(io.DisplaySize.x, io.DisplaySize.y), 1.0F);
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

bool begin_panel(const char* title, bool& open, Vec2 place, Vec2 size) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({place.x * screen.x, place.y * screen.y}, ImGuiCond_Appearing);
  ImGui::SetNextWindowSize({size.x * screen.x, size.y * screen.y}, ImGuiCond_Appearing);
  return ImGui::Begin(title, &open, ImGuiWindowFlags_NoCollapse);
}

}  // namespace blueline
