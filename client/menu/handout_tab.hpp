#pragma once

#include <future>
#include <optional>

#include "shared/handout/handout.hpp"

namespace blueline {

/// The tab that hands the game out to guests. Once asked to, it serves until told to stop, or the client quits.
class HandoutTab {
 public:
  /// Call within a tab bar.
  void draw();
  bool running() const { return handout_.has_value(); }

 private:
  void draw_offer();
  void draw_running();

  std::optional<Handout> handout_;
  std::future<void> stopping_;  ///< which waits for a slow guest's connection
  std::vector<Package> packages_;
  double searched_s_ = -1;
  std::vector<std::string> urls_;
  std::string problem_;
};

}  // namespace blueline
