#include "client/menu/overlay.hpp"

#include "client/menu/imgui_versions.hpp"

namespace blueline {
namespace {

constexpr Vec2 kDesignSize{1280, 720};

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

void Overlay::handle(const SDL_Event& event) {
  events_.push_back(event);
  if (event.type == SDL_KEYDOWN) keys_coming_.push_back(event.key.keysym.scancode);
}

void Overlay::need_glyphs(std::string_view text, bool essential) {
  static_cast<Overlay*>(ImGui::GetIO().UserData)->typefaces_.need_glyphs(text, essential);
}

bool Overlay::wants_mouse() const { return ImGui::GetIO().WantCaptureMouse; }
bool Overlay::wants_keys() const { return ImGui::GetIO().WantTextInput; }

Canvas Overlay::begin_frame(bool mouse_captured, float ui_scale) {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags = mouse_captured ? ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange : 0;
  // While SDL takes text, an input method may keep W, A, S and D for itself.
  window_.set_text_input(wants_keys() && !mouse_captured);
  keys_struck_ = std::exchange(keys_coming_, {});
  imgui_versions::begin_input(events_);
  const Vec2 points = glm::max(Vec2(io.DisplaySize.x, io.DisplaySize.y), 1.0F);
  was_resized_ = std::exchange(points_, points) != points;
  // Scales come in steps, so that dragging the window's edge does not rebuild the fonts in every frame.
  const auto in_steps = [](float scale) { return std::max(0.25F, std::floor(scale * 16) / 16); };
  const float fit = std::min(points.x / kDesignSize.x, points.y / kDesignSize.y);
  const float scale = in_steps(fit * ui_scale);
  growth_ = std::max(1.0F, scale / in_steps(fit));
  if (scale != scale_) {
    scale_ = scale;
    was_resized_ = true;
    ImGui::GetStyle() = style_at(scale);
  }
  const Fonts& fonts =
      typefaces_.update(scale, std::clamp(static_cast<float>(window_.pixels().y) / points.y, 1.0F, 4.0F));
  ImGui::NewFrame();
  return {*ImGui::GetBackgroundDrawList(), fonts, points, scale, growth_};
}

void Overlay::draw() const {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool begin_panel(const char* title, bool* open, Vec2 place, Vec2 size) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool is_fixed = title[0] == '#';
  const Overlay& overlay = *static_cast<const Overlay*>(ImGui::GetIO().UserData);
  const bool placed = is_fixed || overlay.was_resized();
  // A fixed panel grows to the right. Any other grows into the room on each side, in proportion.
  const Vec2 grown = glm::max(size, glm::min(size * Vec2(overlay.growth(), is_fixed ? 1 : overlay.growth()), 0.98F));
  if (!is_fixed) place *= (1.0F - grown) / (1.0F - size);
  size = grown;
  ImGui::SetNextWindowPos({place.x * screen.x, place.y * screen.y}, placed ? ImGuiCond_Always : ImGuiCond_Appearing);
  ImGui::SetNextWindowSize({size.x * screen.x, size.y * screen.y}, placed ? ImGuiCond_Always : ImGuiCond_Appearing);
  return ImGui::Begin(title, open,
                      is_fixed ? ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove : ImGuiWindowFlags_NoCollapse);
}

}  // namespace blueline
