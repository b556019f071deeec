#pragma once

#include "client/menu/handout_tab.hpp"
#include "client/menu/plan.hpp"
#include "client/menu/widgets.hpp"
#include "shared/lan/discovery.hpp"
#include "shared/os/files.hpp"

namespace blueline {

/// The menu outside a match: hosts on the LAN, a direct address, hosting, and settings.
class Lobby {
 public:
  std::string name;
  std::string password;
  std::string problem;
  bool looking_up = false;  ///< the address that was typed

  /// From now on it broadcasts, whenever it is drawn.
  void search();
  std::optional<Plan> draw(Settings& settings, SettingsTabs& settings_tabs, HandoutTab& handout_tab);

 private:
  bool draw_hosts();
  bool draw_hosting();
  bool draw_replays();

  std::optional<Finder> finder_;
  Plan plan_;
  std::string data_folder_ = data_folder().string();  ///< which it shows, so that it needs the glyphs
  std::vector<std::string> matches_;
  double matches_listed_s_ = -1;
};

}  // namespace blueline
