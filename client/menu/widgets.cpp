#include "client/menu/widgets.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "client/render/video_mode.hpp"
#include "client/view/palette.hpp"
#include "shared/core/text.hpp"

namespace blueline {
namespace {

void pick_display(const char* label, int& display) {
  std::vector<std::string> names{"wherever it opens"};
  std::ranges::move(display_names(), std::back_inserter(names));
  const std::string current = display < std::ssize(names) ? names[display] : fmt::format("{}: not connected", display);
  if (const std::optional<std::string> picked = pick(label, current, names))
    display = static_cast<int>(std::ranges::find(names, *picked) - names.begin());
}

void pick_resolution(const char* label, int display, glm::ivec2& resolution) {
  std::vector<std::string> sizes{size_text({})};
  for (const glm::ivec2 size : resolutions_of(display)) sizes.push_back(size_text(size));
  if (const std::optional<std::string> picked = pick(label, size_text(resolution), sizes))
    resolution = parse_size(*picked).value_or(glm::ivec2(0));
}

}  // namespace

std::optional<std::string> pick(const char* label, const std::string& current, std::span<const std::string> entries) {
  std::optional<std::string> picked;
  if (!ImGui::BeginCombo(label, current.c_str())) return picked;
  for (const std::string& entry : entries) {
    if (ImGui::Selectable(entry.c_str(), entry == current)) picked = entry;
  }
  ImGui::EndCombo();
  return picked;
}

void tab(const char* title, const std::function<void()>& draw_content) {
  if (!ImGui::BeginTabItem(title)) return;
  ImGui::BeginChild("content");
  draw_content();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

void show_problem(const std::string& text) {
  if (text.empty()) return;
  ImGui::PushStyleColor(ImGuiCol_Text, {palette::kDenied.r, palette::kDenied.g, palette::kDenied.b, 1});
  ImGui::TextWrapped("%s", text.c_str());
  ImGui::PopStyleColor();
}

// ImGui's own typing drops a decimal comma and clamps in silence, which would turn 1,5 into 15 or the maximum.
std::optional<std::string> NumberEditor::edit(const std::string& id, float value, const Range& range,
                                              std::string_view unit) {
  if (id_ == id && typed_) {
    if (std::exchange(needs_focus_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::InputText(("##typed " + id).c_str(), &*typed_, ImGuiInputTextFlags_AutoSelectAll);
    if (!ImGui::IsItemDeactivated()) return std::nullopt;
    id_.clear();
    return std::exchange(typed_, std::nullopt);
  }

  float shown = id_ == id ? dragged_ : value;
  const std::string format = fmt::format("{} {}", range.whole || shown >= 1000 ? "%.0f" : "%.4g", unit);
  if (ImGui::DragFloat(("##" + id).c_str(), &shown, range.per_point, range.lowest, range.highest, format.c_str(),
                       ImGuiSliderFlags_NoInput)) {
    std::tie(id_, dragged_, typed_) = std::tuple(id, shown, std::nullopt);
  }
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    std::tie(id_, typed_, needs_focus_) = std::tuple(id, fmt::format("{}", value), true);
  } else if (ImGui::IsItemDeactivated() && id_ == id) {
    id_.clear();
    return fmt::format("{}", dragged_);
  }
  return std::nullopt;
}

void SettingsTabs::draw_settings(Settings& settings) {
  ImGui::TextDisabled("Drag a number, or double-click to type it.");
  for (std::string_view group; const SettingField& field : kSettingFields) {
    if (std::exchange(group, field.group) != field.group) ImGui::TextDisabled("%s", std::string(group).c_str());
    const std::string label(field.label);
    if (const auto* flag = std::get_if<bool Settings::*>(&field.member)) {
      ImGui::Checkbox(label.c_str(), &(settings.**flag));
      continue;
    }
    if (!std::holds_alternative<float Settings::*>(field.member)) {
      ImGui::SetNextItemWidth(14 * ImGui::GetFontSize());
      if (std::holds_alternative<int Settings::*>(field.member)) {
        pick_display(label.c_str(), settings.display);
      } else {
        pick_resolution(label.c_str(), settings.display, settings.resolution);
      }
      continue;
    }
    const float number = settings.*std::get<float Settings::*>(field.member);
    ImGui::SetNextItemWidth(8 * ImGui::GetFontSize());
    const NumberEditor::Range range{field.lowest, field.highest,
                                    std::max(number, field.highest >= 300 ? 30 : field.highest / 2) / 200,
                                    field.highest > 300};
    if (const std::optional<std::string> text = numbers_.edit(label, number, range)) {
      const Result<> done = field.assign(settings, *text);
      note_ = done ? "" : done.error();
    }
    ImGui::SameLine();
    ImGui::TextUnformatted(label.c_str());
  }
}

bool SettingsTabs::take_presses(std::span<const Source> presses, Settings& settings) {
  if (!rebinding_) return false;
  if (presses.empty()) return true;
  Bindings& bindings = settings.bindings[static_cast<std::size_t>(rebinding_->first)];
  note_.clear();
  // A press on the main stick goes by two names.
  for (const Source& source : presses) {
    if (source.kind != presses[0].kind || source.code != presses[0].code) continue;
    for (const ControlInfo& info : kControls) {
      if (info.control != rebinding_->second && std::ranges::count(bindings[info.control], source) > 0)
        note_ = fmt::format("{} was taken from \"{}\".", presses[0].label(), info.label);
    }
    bindings.unbind(source);
  }
  bindings.bind(std::exchange(rebinding_, std::nullopt)->second, presses[0]);
  return true;
}

void SettingsTabs::draw_bindings(Settings& settings, BodyKind body) {
  Bindings& bindings = settings.bindings[static_cast<std::size_t>(body)];
  if (ImGui::Button("Restore the defaults")) bindings = Bindings::defaults(body);
  ImGui::SameLine();
  ImGui::TextDisabled("Click + to add a key, button or axis, and a binding to remove it.");
  for (const ControlInfo& info : kControls) {
    ImGui::PushID(static_cast<int>(info.control));
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(info.label.data(), info.label.data() + info.label.size());
    ImGui::SameLine(12 * ImGui::GetFontSize());
    const bool waiting = rebinding_ == std::pair(body, info.control);
    if (ImGui::Button(waiting ? "press it now, or Esc" : "+")) rebinding_ = {body, info.control};
    std::erase_if(bindings[info.control], [](const Source& source) {
      ImGui::SameLine();
      return ImGui::Button(fmt::format("{} ##{}", source.label(), source.name()).c_str());
    });
    ImGui::PopID();
  }
}

void SettingsTabs::draw(Settings& settings) {
  const auto noted_tab = [this](const char* title, const std::function<void()>& draw_content) {
    tab(title, [&] {
      show_problem(note_);
      ImGui::BeginChild("list");
      draw_content();
      ImGui::EndChild();
    });
  };
  noted_tab("Settings", [&] { draw_settings(settings); });
  noted_tab("Controls on foot", [&] { draw_bindings(settings, BodyKind::foot); });
  noted_tab("Controls in a ship", [&] { draw_bindings(settings, BodyKind::ship); });
}

}  // namespace blueline
