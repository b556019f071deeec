#pragma once

#include <string>

namespace blueline {

/// What the player chose in the lobby.
struct Plan {
  enum class Kind { join, host, tour, replay, quit };

  Kind kind = Kind::join;
  std::string address;
  bool listed_as_open = false;  ///< it was clicked in the list, which showed no password
  std::string match_file;
  std::string map = "arena";
  std::string rules = "h3";
  int bots = 0;
  std::string host_password;
};

}  // namespace blueline
