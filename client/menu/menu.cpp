#include "client/menu/menu.hpp"

#include <fmt/ranges.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "client/menu/overlay.hpp"

namespace blueline {
namespace {

/// A row of the link presets; gives the one that was clicked.
const LinkPreset* pick_link(const std::optional<LinkSettings>& current) {
  const LinkPreset* picked = nullptr;
  for (const LinkPreset& preset : kLinkPresets) {
    if (ImGui::RadioButton(std::string(preset.name).c_str(), current == preset.settings)) picked = &preset;
    ImGui::SameLine();
  }
  return picked;
}

void draw_own_link(Player& player) {
  LinkSettings& link = player.profile().link;
  ImGui::TextDisabled(player.link_locked() ? "The admin has locked everyone's simulated link." : "My simulated link");
  ImGui::BeginDisabled(player.link_locked());
  if (const LinkPreset* preset = pick_link(link)) link = preset->settings;
  ImGui::NewLine();
  const auto slider = [](const char* label, float& value, float lowest, float highest, const char* format) {
    ImGui::SliderFloat(label, &value, lowest, highest, format, ImGuiSliderFlags_NoInput);
  };
  slider("Round trip", link.rtt_ms, 0, 400, "%.0f ms");
  slider("Jitter", link.jitter_ms, 0, 100, "%.0f ms");
  slider("Loss", link.loss_percent, 0, 50, "%.0f%%");
  slider("Losses in a run", link.burst_packets, 1, 10, "%.1f");
  slider("Reordering", link.reorder_percent, 0, 50, "%.0f%%");
  slider("Duplicates", link.duplicate_percent, 0, 50, "%.0f%%");
  ImGui::EndDisabled();
}

void draw_maps(Player& player) {
  const AdminState& state = player.admin_state();
  ImGui::SetNextItemWidth(12 * ImGui::GetFontSize());
  if (const std::optional<std::string> map = pick("Map", player.presence().map().title(), state.maps))
    player.command("map " + *map);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(12 * ImGui::GetFontSize());
  if (!ImGui::BeginCombo("Rotation",
                         state.rotation.empty() ? "none" : fmt::format("{}", fmt::join(state.rotation, ", ")).c_str()))
    return;
  for (const std::string& map : state.maps) {
    std::vector<std::string> rotation = state.rotation;
    bool included = std::erase(rotation, map) > 0;
    if (!ImGui::Checkbox(map.c_str(), &included)) continue;
    if (included) rotation.push_back(map);
    player.command(fmt::format("rotation {},", fmt::join(rotation, ",")));
  }
  ImGui::EndCombo();
}

void draw_players(Player& player) {
  const std::optional<LinkOrder>& common = player.admin_state().common_link;
  const auto order = [&](const LinkPreset& preset, bool locked) {
    player.command(fmt::format("links {}{}", preset.key, locked ? " lock" : ""));
  };
  ImGui::TextDisabled("One link for everyone who joins");
  if (const LinkPreset* preset = pick_link(common ? std::optional(common->link) : std::nullopt))
    order(*preset, common && common->locked);
  if (ImGui::RadioButton("Their own", !common)) player.command("links free");
  for (const LinkPreset& preset : kLinkPresets) {
    if (!common || common->link != preset.settings) continue;
    ImGui::SameLine();
    if (bool locked = common->locked; ImGui::Checkbox("Locked", &locked)) order(preset, locked);
  }

  ImGui::TextDisabled("Each player's link");
  for (const Standing& other : player.scoreboard().players) {
    if (other.seat == player.presence().seat() || other.role == Role::dummy) continue;
    ImGui::PushID(other.seat);
    if (const LinkPreset* preset = pick_link(other.link))
      player.command(fmt::format("link {} {}", preset->key, other.name));
    ImGui::BeginDisabled(!other.is_guest);
    if (ImGui::Button("Kick")) player.command("kick " + other.name);
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::Text("%s, %s", other.name.c_str(), describe(other.link).c_str());
    ImGui::PopID();
  }
}

void draw_running_trial(Player& player) {
  if (ImGui::Button("Play this pair again")) player.command("restart");
  ImGui::SameLine();
  if (ImGui::Button("Stop the trial and show the votes")) player.command("trial stop");
}

void draw_trial(Player& player, TrialForm& form) {
  ImGui::TextWrapped(
      "Each pair of rounds plays both sides in a hidden order, and then everyone votes for the round that felt "
      "better.");
  ImGui::SliderInt("Pairs", &form.pairs, 1, 20, "%d", ImGuiSliderFlags_NoInput);
  ImGui::SliderInt("Seconds a round", &form.seconds, 10, 180, "%d", ImGuiSliderFlags_NoInput);
  const auto start = [&](const std::string& sides) {
    player.command(fmt::format("trial {} pairs={} seconds={}", sides, form.pairs, form.seconds));
  };
  if (ImGui::Button("h2 against h3 registration, with h3's ballistics, at 100 ms")) start("registration");
  if (ImGui::Button("The whole presets h2 against h3, at 100 ms")) start("presets");
  ImGui::TextDisabled("Or any two sides: a preset, then any KEY=VALUE, including rtt, jitter and loss.");
  ImGui::InputText("Side A", &form.side_a);
  ImGui::InputText("Side B", &form.side_b);
  if (ImGui::Button("A against B")) start(form.side_a + " vs " + form.side_b);
}

void draw_match(Player& player) {
  const Rules& rules = *player.newest_edition().rules;
  draw_maps(player);
  if (ImGui::Button("Restart")) player.command("restart");
  ImGui::SameLine();
  if (bool paused = player.admin_state().paused; ImGui::Checkbox("Paused", &paused)) player.command("pause");
  ImGui::SameLine();
  if (bool teams = rules.teams; ImGui::Checkbox("Teams", &teams)) player.command(teams ? "teams on" : "teams off");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(7 * ImGui::GetFontSize());
  if (int bots = player.admin_state().bots; ImGui::InputInt("Bots", &bots, 1, 1, ImGuiInputTextFlags_EnterReturnsTrue))
    player.command(fmt::format("bots {}", bots));
  ImGui::SameLine();
  if (ImGui::Button("Stop the host")) ImGui::OpenPopup("stop");
  if (ImGui::BeginPopup("stop")) {
    if (ImGui::Selectable("Stop it, for everyone")) player.command("quit");
    ImGui::EndPopup();
  }
  draw_players(player);
}

}  // namespace

MenuChoice draw_menu(Player& player, Settings& settings, SettingsTabs& settings_tabs, HandoutTab& handout_tab,
                     TrialForm& trial_form, Panels& panels, TourState tour) {
  MenuChoice choice = MenuChoice::none;
  if (begin_panel("Blueline", &panels.menu, {0.255F, 0.12F}, {0.53F, 0.78F})) {
    const auto button = [](const char* label) {
      const bool clicked = ImGui::Button(label);
      ImGui::SameLine();
      return clicked;
    };
    if (button("Resume")) choice = MenuChoice::resume;
    if (button(player.profile().spectating ? "Play" : "Spectate")) {
      player.profile().spectating ^= true;
      choice = MenuChoice::resume;
    }
    if (button("Tuning")) std::tie(panels.menu, panels.tuning, panels.mouse) = std::tuple(false, true, false);
    if (button("Mouse")) std::tie(panels.menu, panels.tuning, panels.mouse) = std::tuple(false, false, true);
    if (tour == TourState::available && button("Take the tour")) choice = MenuChoice::tour;
    if (button(tour == TourState::running ? "End the tour" : "Leave the match")) choice = MenuChoice::leave;
    if (ImGui::Button("Quit")) choice = MenuChoice::quit;

    if (ImGui::BeginTabBar("tabs")) {
      settings_tabs.draw(settings);
      if (player.blind()) {
        // Only what is known to give nothing away.
        if (player.tuning()) tab("Trial", [&] { draw_running_trial(player); });
      } else {
        tab("Link", [&] { draw_own_link(player); });
        if (player.tuning()) tab("Match", [&] { draw_match(player); });
        if (player.tuning()) tab("Trial", [&] { draw_trial(player, trial_form); });
        if (player.tuning() && tour != TourState::running) handout_tab.draw();
      }
      ImGui::EndTabBar();
    }
  }
  ImGui::End();
  return choice;
}

std::optional<Parting> ask_about_host(int guests, bool ends_handout) {
  std::optional<Parting> answer;
  if (begin_panel("Leave the host running?", nullptr, {0.3F, 0.4F}, {0.4F, ends_handout ? 0.2F : 0.16F})) {
    ImGui::TextWrapped("%s", fmt::format("{} still playing on the host that you started.",
                                         guests == 1 ? "A guest is" : fmt::format("{} guests are", guests))
                                 .c_str());
    if (ends_handout) ImGui::TextWrapped("Either way, quitting stops handing the game out.");
    for (const auto& [label, parting] : {std::pair("Leave it running", Parting::keep_host),
                                         std::pair("Stop it", Parting::stop_host), std::pair("Stay", Parting::stay)}) {
      if (ImGui::Button(label)) answer = parting;
      ImGui::SameLine();
    }
  }
  ImGui::End();
  return answer;
}

std::optional<std::string> draw_chat_line(std::string& text, bool just_opened) {
  std::optional<std::string> finished;
  if (begin_panel("Chat: Enter sends, Esc cancels", nullptr, {0.3F, 0.83F}, {0.4F, 0.105F})) {
    if (just_opened) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputText("##chat", &text, ImGuiInputTextFlags_EnterReturnsTrue)) {
      finished = text;
    } else if (ImGui::IsItemDeactivated()) {
      finished = "";
    }
  }
  ImGui::End();
  return finished;
}

}  // namespace blueline
