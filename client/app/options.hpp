#pragma once

#include <string>

#include "shared/player/player.hpp"

namespace blueline {

struct ClientOptions {
  std::string host;  ///< empty opens the lobby
  PlayerConfig player;
  std::string admin_key_file;
  bool tour = false;
  bool autoplay = false;
  bool headless = false;
  bool organiser = false;  ///< the host stops with this client unless it is told otherwise
  std::optional<glm::ivec2> size;
  std::optional<float> max_fps;  ///< overrides the settings; 0 is no limit
  double seconds = 0;            ///< 0 is until the player quits
  std::string screenshot;
  std::string replay;
};

}  // namespace blueline
