#pragma once

#include "client/menu/widgets.hpp"
#include "shared/net/discovery.hpp"

namespace blueline {

/// What the player chose in the lobby.
struct Plan {
  enum class Kind { join, host, tour, replay, quit };

  Kind kind = Kind::join;
  std::string address;
  std::string match_file;
  std::string map = "arena";
  std::string rules = "h3";
  int bots = 0;
  std::string host_password;
};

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
