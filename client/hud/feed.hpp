#pragma once

#include <deque>

#include "client/hud/hud_view.hpp"

namespace blueline {

/// Kills and notices, newest last, and the word on our own death.
class Feed {
 public:
  static constexpr std::size_t kMaxLines = 6;

  void add(const Notice& notice);
  void advance(const Player& player);
  /// Draws the newest `lines`.
  void draw(const HudView& view, std::size_t lines) const;

 private:
  struct Line {
    std::string text;
    Rgb colour{};
    float left_s = 0;
  };

  void add(Line line);

  std::deque<Line> lines_;
  std::string cause_of_death_;
  bool was_alive_ = false;
};

}  // namespace blueline
