#pragma once

#include "client/menu/plan.hpp"
#include "client/menu/widgets.hpp"
#include "shared/lan/discovery.hpp"

namespace blueline {

/// The menu outside a match: hosts on the LAN, a direct address, hosting, and settings.
class Lobby {
 public:
  std::string name;
  std::string password;
  std::string problem;

  /// From now on it broadcasts, whenever it is drawn.
  void search();
  std::optional<Plan> draw(Settings& settings, SettingsTabs& settings_tabs);

 private:
  bool draw_hosts();
  bool draw_hosting();
  bool draw_replays();

  std::optional<Finder> finder_;
  Plan plan_;
  std::vector<std::string> matches_;
  double matches_listed_s_ = -1;
};

}  // namespace blueline
