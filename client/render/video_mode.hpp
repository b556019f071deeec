#pragma once

#include <string>
#include <vector>

#include "shared/core/math.hpp"

namespace blueline {

/// Where a window goes, and how large.
struct VideoMode {
  bool fullscreen = false;
  int display = 0;          ///< from 1; 0, or one that is not connected, leaves the window where it is
  glm::ivec2 resolution{};  ///< 0 is the desktop's in fullscreen, and otherwise a window that suits the display

  bool operator==(const VideoMode&) const = default;
};

/// SDL's index for a mode's display.
int index_of_display(int display);
/// The connected displays' names.
std::vector<std::string> display_names();
/// What a display offers, the largest first, and the usual smaller sizes for a window.
std::vector<glm::ivec2> resolutions_of(int display);

}  // namespace blueline
