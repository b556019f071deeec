#pragma once

#include <deque>

#include "client/hud/hud_view.hpp"

namespace blueline {

/// Every model's counts on the same bullets, and a strip of the latest that concern this player.
class ComparisonPanel {
 public:
  void advance(const Player& player);
  void draw(const HudView& view) const;

 private:
  void draw_strip(const HudView& view, Vec2 at) const;

  std::deque<BulletReport> latest_;
};

}  // namespace blueline
