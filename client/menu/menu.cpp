#include "client/menu/menu.hpp"

#include <imgui.h>

#include "client/menu/overlay.hpp"
#include "shared/core/overloaded.hpp"

namespace blueline {
namespace {

void draw_settings(Settings& settings) {
  ImGui::PushItemWidth(11 * ImGui::GetFontSize());
  for (std::string_view group; const SettingField& field : kSettingFields) {
    if (std::exchange(group, field.group) != field.group) ImGui::TextDisabled("%s", std::string(group).c_str());
    const std::string label(field.label);
    const bool wide = field.highest >= 300;
    std::visit(Overloaded{[&](bool Settings::*flag) { ImGui::Checkbox(label.c_str(), &(settings.*flag)); },
                          [&](float Settings::*number) {
                            ImGui::DragFloat(label.c_str(), &(settings.*number),
                                             std::max(settings.*number, wide ? 30 : field.highest / 2) / 200,
                                             field.lowest, field.highest, field.highest > 300 ? "%.0f" : "%.3g",
                                             ImGuiSliderFlags_AlwaysClamp);
                          }},
               field.member);
  }
  ImGui::PopItemWidth();
}

void draw_links(Player& player) {
  LinkSettings& link = player.profile().link;
  ImGui::TextDisabled("My simulated link");
  for (const LinkPreset& preset : kLinkPresets) {
    if (ImGui::RadioButton(std::string(preset.name).c_str(), link == preset.settings)) link = preset.settings;
    ImGui::SameLine();
  }
  ImGui::NewLine();
  const auto slider = [](const char* label, float& value, float lowest, float highest, const char* format) {
    ImGui::SliderFloat(label, &value, lowest, highest, format, ImGuiSliderFlags_AlwaysClamp);
  };
  slider("Round trip", link.rtt_ms, 0, 500, "%.0f ms");
  slider("Jitter", link.jitter_ms, 0, 100, "%.0f ms");
  slider("Loss", link.loss_percent, 0, 50, "%.0f%%");
  slider("Losses in a run", link.burst_packets, 1, 10, "%.1f");
  slider("Reordering", link.reorder_percent, 0, 50, "%.0f%%");
  slider("Duplicates", link.duplicate_percent, 0, 50, "%.0f%%");
  if (!player.tuning()) return;

  ImGui::TextDisabled("Other players' links");
  for (const Standing& other : player.scoreboard().players) {
    if (other.seat == player.presence().seat() || other.role == Role::dummy) continue;
    ImGui::PushID(other.seat);
    for (const LinkPreset& preset : kLinkPresets) {
      if (ImGui::RadioButton(std::string(preset.name).c_str(), other.link == preset.settings))
        player.command(fmt::format("link {} {}", preset.key, other.name));
      ImGui::SameLine();
    }
    ImGui::Text("  %s, %s", other.name.c_str(), describe(other.link).c_str());
    ImGui::PopID();
  }
}

}  // namespace

bool Menu::take_presses(std::span<const Source> presses, Settings& settings) {
  if (!rebinding_) return false;
  if (presses.empty()) return true;
  settings.bindings[static_cast<std::size_t>(rebinding_->first)].bind(rebinding_->second, presses[0]);
  rebinding_.reset();
  return true;
}

void Menu::draw_bindings(Settings& settings, BodyKind body) {
  Bindings& bindings = settings.bindings[static_cast<std::size_t>(body)];
  if (ImGui::Button("Restore the defaults")) bindings = Bindings::defaults(body);
  ImGui::SameLine();
  ImGui::TextDisabled("Click + to add a key, button or axis, and a binding to remove it.");
  for (const ControlInfo& info : kControls) {
    ImGui::PushID(static_cast<int>(info.control));
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(info.label.begin(), info.label.end());
    ImGui::SameLine(12 * ImGui::GetFontSize());
    const bool waiting = rebinding_ == std::pair(body, info.control);
    if (ImGui::Button(waiting ? "press it now, or Esc" : "+")) rebinding_ = {body, info.control};
    std::erase_if(bindings[info.control], [](Source source) {
      ImGui::SameLine();
      return ImGui::Button(fmt::format("{} ##{}", source.label(), source.name()).c_str());
    });
    ImGui::PopID();
  }
}

Menu::Choice Menu::draw(Player& player, Settings& settings, Panels& panels) {
  Choice choice = Choice::none;
  if (begin_panel("Blueline", panels.menu, {0.255F, 0.12F}, {0.53F, 0.78F})) {
    if (ImGui::Button("Resume")) choice = Choice::resume;
    for (const auto& [label, panel] : {std::pair("Tuning", &panels.tuning), std::pair("Mouse", &panels.mouse)}) {
      ImGui::SameLine();
      if (ImGui::Button(label))
        std::tie(panels.menu, panels.tuning, panels.mouse) =
            std::tuple(false, panel == &panels.tuning, panel == &panels.mouse);
    }
    ImGui::SameLine();
    if (ImGui::Button("Quit")) choice = Choice::quit;

    const auto tab = [](const char* title, const auto& draw_content) {
      if (!ImGui::BeginTabItem(title)) return;
      ImGui::BeginChild("content");
      draw_content();
      ImGui::EndChild();
      ImGui::EndTabItem();
    };
    if (ImGui::BeginTabBar("tabs")) {
      tab("Settings", [&] { draw_settings(settings); });
      tab("Controls on foot", [&] { draw_bindings(settings, BodyKind::foot); });
      tab("Controls in a ship", [&] { draw_bindings(settings, BodyKind::ship); });
      tab("Links", [&] { draw_links(player); });
      ImGui::EndTabBar();
    }
  }
  ImGui::End();
  return choice;
}

}  // namespace blueline
