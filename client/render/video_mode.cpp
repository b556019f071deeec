#include "client/render/video_mode.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "shared/core/text.hpp"

namespace blueline {

int index_of_display(int display) {
  if (display >= 1 && display <= SDL_GetNumVideoDisplays()) return display - 1;
  return std::max(0, SDL_GetWindowDisplayIndex(SDL_GL_GetCurrentWindow()));
}

std::vector<std::string> display_names() {
  std::vector<std::string> names;
  for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
    const char* const name = SDL_GetDisplayName(index);
    names.push_back(fmt::format("{}: {}", index + 1, printable(name != nullptr ? name : "", 60)));
  }
  return names;
}

std::vector<glm::ivec2> resolutions_of(int display) {
  const int index = index_of_display(display);
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(index, &mode);
  std::vector<glm::ivec2> sizes;
  for (const int height : {540, 720, 900, 1080, 1440}) {
    if (height <= mode.h && height * 16 / 9 <= mode.w) sizes.emplace_back(height * 16 / 9, height);
  }
  for (int i = 0; i < SDL_GetNumDisplayModes(index); ++i) {
    if (SDL_GetDisplayMode(index, i, &mode) == 0) sizes.emplace_back(mode.w, mode.h);
  }
  std::ranges::sort(sizes, std::greater{}, [](glm::ivec2 size) { return std::pair(size.x, size.y); });
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

}  // namespace blueline
