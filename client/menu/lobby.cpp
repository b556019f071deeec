#include "client/menu/lobby.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "client/menu/overlay.hpp"
#include "shared/os/files.hpp"
#include "shared/protocol/client_messages.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {
namespace {

std::vector<std::string> joined(std::vector<std::string> first, const std::vector<std::string>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void label(const char* text) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(text);
  ImGui::SameLine();
}

}  // namespace

void Lobby::search() {
  Result<DatagramSocket> socket = DatagramSocket::open({});
  if (socket) finder_.emplace(std::move(*socket));
  if (!socket) problem = socket.error();
}

bool Lobby::draw_hosts() {
  ImGui::SetNextItemWidth(16 * ImGui::GetFontSize());
  bool join = ImGui::InputTextWithHint("##address", "HOST or HOST:PORT", &plan_.address,
                                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CharsNoBlank);
  ImGui::SameLine();
  join = ImGui::Button("Join this address") || join;
  if (!finder_) {
    if (ImGui::Button("Search the LAN")) search();
    return join;
  }

  const std::vector<FoundHost> hosts = finder_->poll();
  ImGui::TextDisabled(
      "%s", hosts.empty() ? "Searching the LAN. No host has answered yet." : "Hosts on the LAN. Click one to join it.");
  if (hosts.empty() || !ImGui::BeginTable("hosts", 6, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit))
    return join;
  ImGui::TableSetupColumn("Name", ImGuiTableColumnFlags_WidthStretch);
  for (const auto& [heading, ems] :
       {std::pair("Map", 4.0F), {"Rules", 7.0F}, {"Players", 6.8F}, {"Ping", 2.8F}, {"Address", 9.5F}})
    ImGui::TableSetupColumn(heading, ImGuiTableColumnFlags_WidthFixed, ems * ImGui::GetFontSize());
  ImGui::TableHeadersRow();
  for (const auto& [host, ping_ms, heard_s, on_every_address] : hosts) {
    ImGui::TableNextColumn();
    if (ImGui::Selectable(fmt::format("##{}", host.instance).c_str(), false, ImGuiSelectableFlags_SpanAllColumns)) {
      plan_.address = host.address.text();
      plan_.listed_as_open = !host.needs_password;
      join = true;
    }
    ImGui::SameLine();
    ImGui::TextWrapped("%s%s%s", host.name.c_str(), host.needs_password ? " (password)" : "",
                       host.version != kProtocolVersion ? " (another version)" : "");
    Overlay::need_glyphs(host.name + host.map);
    for (const std::string& cell :
         {host.map, host.rules, fmt::format("{} of {}, {} bots", host.players, host.max_players, host.bots),
          fmt::format("{} ms", ping_ms), host.address.text()}) {
      ImGui::TableNextColumn();
      ImGui::TextWrapped("%s", cell.c_str());
    }
  }
  ImGui::EndTable();
  return join;
}

bool Lobby::draw_hosting() {
  ImGui::PushItemWidth(16 * ImGui::GetFontSize());
  plan_.map = pick("Map", plan_.map, joined(built_in_maps(), stems_in(maps_folder(), ".map"))).value_or(plan_.map);
  plan_.rules = pick("Rules", plan_.rules, joined(built_in_presets(), stems_in(saved_rules_folder(), ".toml")))
                    .value_or(plan_.rules);
  ImGui::SliderInt("Bots", &plan_.bots, 0, 15, "%d", ImGuiSliderFlags_NoInput);
  ImGui::InputTextWithHint("Guests' password", "none: anyone on the LAN may join", &plan_.host_password);
  ImGui::PopItemWidth();
  ImGui::TextDisabled("Your own maps go in %s", maps_folder().string().c_str());
  return ImGui::Button("Start the host and join it");
}

bool Lobby::draw_replays() {
  if (ImGui::GetTime() > matches_listed_s_ + 1)
    std::tie(matches_, matches_listed_s_) = std::pair(stems_in(matches_folder(), ".sqlite"), ImGui::GetTime());
  ImGui::TextDisabled("%s, in %s",
                      matches_.empty() ? "Matches that you host are recorded" : "Matches that were hosted here",
                      matches_folder().string().c_str());
  const auto clicked = std::find_if(matches_.rbegin(), matches_.rend(),
                                    [](const std::string& match) { return ImGui::Selectable(match.c_str()); });
  if (clicked != matches_.rend()) plan_.match_file = (matches_folder() / (*clicked + ".sqlite")).string();
  return clicked != matches_.rend();
}

std::optional<Plan> Lobby::draw(Settings& settings, SettingsTabs& settings_tabs, HandoutTab& handout_tab) {
  std::optional<Plan::Kind> chosen;
  if (begin_panel("##lobby", nullptr, {0.05F, 0.26F}, {0.56F, 0.64F})) {
    ImGui::PushItemWidth(9.5F * ImGui::GetFontSize());
    label("Your name");
    ImGui::InputText("##name", &name);
    ImGui::SameLine();
    label("Password");
    ImGui::InputTextWithHint("##password", "if the match has one", &password, ImGuiInputTextFlags_Password);
    ImGui::PopItemWidth();
    // At the right, or below if large type leaves no room there.
    const float buttons_x = ImGui::GetWindowWidth() - 11.5F * ImGui::GetFontSize();
    if (buttons_x > ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x) ImGui::SameLine(buttons_x);
    if (ImGui::Button("Take the tour")) chosen = Plan::Kind::tour;
    ImGui::SameLine();
    if (ImGui::Button("Quit")) chosen = Plan::Kind::quit;
    Overlay::need_glyphs(name + problem + data_folder_);
    // The problem goes below the tabs, so that the list of hosts never moves under the pointer.
    ImGui::BeginChild("choices", {0, -2.5F * ImGui::GetFontSize()});
    if (ImGui::BeginTabBar("tabs")) {
      tab("Join", [&] { chosen = draw_hosts() ? Plan::Kind::join : chosen; });
      tab("Host a game", [&] { chosen = draw_hosting() ? Plan::Kind::host : chosen; });
      tab("Replays", [&] { chosen = draw_replays() ? Plan::Kind::replay : chosen; });
      settings_tabs.draw(settings);
      handout_tab.draw();
      ImGui::EndTabBar();
    }
    ImGui::EndChild();
    looking_up ? ImGui::TextDisabled("Looking up %s", plan_.address.c_str()) : show_problem(problem);
  }
  ImGui::End();
  if (!chosen) return std::nullopt;
  plan_.kind = *chosen;
  const Plan plan = plan_;
  plan_.listed_as_open = false;
  return plan;
}

}  // namespace blueline
