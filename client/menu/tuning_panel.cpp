#include "client/menu/tuning_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "client/menu/overlay.hpp"
#include "shared/core/text.hpp"

namespace blueline {
namespace {

const ImVec4 kChanged{palette::kGold.r, palette::kGold.g, palette::kGold.b, 1};

/// The tunables whose keys have every word of the search, or failing that, those whose keys and help have.
std::vector<const Tunable*> matching(const RuleBook& book, std::string_view search) {
  const std::vector<std::string> wanted = words(lower(search));
  std::vector<const Tunable*> found;
  for (const bool with_help : {false, true}) {
    for (const Tunable& tunable : book.tunables()) {
      const std::string text = with_help ? tunable.key + lower(tunable.help) : tunable.key;
      if (std::ranges::all_of(wanted, [&](const std::string& word) { return text.find(word) != std::string::npos; }))
        found.push_back(&tunable);
    }
    if (!found.empty()) break;
  }
  return found;
}

}  // namespace

void TuningPanel::draw_toolbar(Player& player, const TuningState& state) {
  const float em = ImGui::GetFontSize();
  ImGui::SetNextItemWidth(14 * em);
  if (const std::optional<std::string> preset = pick("##preset", player.newest_edition().preset, state.presets))
    player.command("rules " + *preset);
  ImGui::SameLine();
  ImGui::BeginDisabled(state.undo_steps == 0);
  if (ImGui::Button(fmt::format("Undo ({})###undo", state.undo_steps).c_str())) player.command("undo");
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (ImGui::Button(state.in_slot_b ? "Slot B: swap to A" : "Slot A: swap to B")) player.command("swap");

  ImGui::SetNextItemWidth(14 * em);
  ImGui::InputTextWithHint("##name", "name of a new preset", &save_name_, ImGuiInputTextFlags_CharsNoBlank);
  ImGui::SameLine();
  const bool exists = std::ranges::count(state.presets, save_name_) > 0;
  if (ImGui::Button("Save")) exists ? ImGui::OpenPopup("replace") : player.command("save " + save_name_);
  if (!ImGui::BeginPopup("replace")) return;
  ImGui::Text("There is already a preset called %s.", save_name_.c_str());
  if (ImGui::Selectable("Replace it")) player.command("save " + save_name_ + " replace");
  ImGui::Selectable("Keep it");
  ImGui::EndPopup();
}

void TuningPanel::draw_rule(Player& player, const Tunable& tunable, const Rules& preset) {
  const Rules& rules = *player.newest_edition().rules;
  const auto set = [&](const auto& value) { player.command(fmt::format("set {}={}", tunable.key, value)); };
  const bool changed = tunable.get(rules) != tunable.get(preset);
  const float em = ImGui::GetFontSize();
  ImGui::PushID(tunable.key.c_str());
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(changed ? kChanged : ImGui::GetStyle().Colors[ImGuiCol_Text], "%s", tunable.key.c_str());
  ImGui::SameLine(13 * em);
  ImGui::SetNextItemWidth(8 * em);
  ImGui::BeginDisabled(!player.tuning() || tunable.key == "tick_hz");
  if (tunable.kind == Tunable::Kind::choice) {
    if (const std::optional<std::string> choice = pick("##value", tunable.text(rules), tunable.choices)) set(*choice);
  } else if (tunable.kind == Tunable::Kind::flag) {
    if (bool on = tunable.get(rules) != 0; ImGui::Checkbox("##value", &on)) set(on);
  } else {
    const bool whole = tunable.kind == Tunable::Kind::whole;
    const float per_point = std::max(std::abs(tunable.get(preset)), std::min(tunable.highest, 100.0F) / 50) / 100;
    const NumberEditor::Range range{tunable.lowest, tunable.highest, whole ? std::max(per_point, 0.05F) : per_point,
                                    whole};
    if (const std::optional<std::string> text = numbers_.edit(tunable.key, tunable.get(rules), range, tunable.unit);
        text && *text != tunable.text(rules))
      set(*text);
  }
  if (changed) {
    ImGui::SameLine(21.5F * em);
    if (ImGui::Button(fmt::format("was {:.8}", tunable.text(preset)).c_str())) set(tunable.text(preset));
  }
  ImGui::EndDisabled();
  ImGui::EndGroup();
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive())
    ImGui::SetTooltip("%s", fmt::format("{}.\nTakes {}.", tunable.help, tunable.allowed()).c_str());
  ImGui::PopID();
}

void TuningPanel::draw(Player& player, bool& open) {
  if (begin_panel("Tuning", &open, {0.61F, 0.125F}, {0.378F, 0.7F})) {
    const Rules& rules = *player.newest_edition().rules;
    const Rules preset =
        player.tuning() ? rules_from(player.book(), player.tuning()->preset_values).value_or(rules) : rules;
    player.tuning() ? draw_toolbar(player, *player.tuning())
                    : ImGui::TextDisabled("Only the player who started the host can change these.");
    ImGui::SetNextItemWidth(14 * ImGui::GetFontSize());
    ImGui::InputTextWithHint("##search", "search keys and help", &search_);
    ImGui::SameLine();
    ImGui::Checkbox("Only what differs", &only_changed_);
    ImGui::TextDisabled("Drag a number, or double-click to type it. Hover for help.");

    std::map<std::string, std::vector<const Tunable*>> groups;
    for (const Tunable* tunable : matching(player.book(), search_)) {
      if (!only_changed_ || tunable->get(rules) != tunable->get(preset)) groups[tunable->group()].push_back(tunable);
    }
    if (groups.empty()) ImGui::TextUnformatted("No rule matches.");
    ImGui::BeginChild("rules");
    for (const auto& [group, tunables] : groups) {
      const auto changes =
          std::ranges::count_if(tunables, [&](const Tunable* t) { return t->get(rules) != t->get(preset); });
      if (only_changed_ || !search_.empty()) ImGui::SetNextItemOpen(true);
      if (!ImGui::CollapsingHeader(
              fmt::format("{0}{1}###{0}", group, changes > 0 ? fmt::format("  ({} changed)", changes) : "").c_str()))
        continue;
      for (const Tunable* tunable : tunables) draw_rule(player, *tunable, preset);
    }
    ImGui::EndChild();
  }
  ImGui::End();
}

}  // namespace blueline
