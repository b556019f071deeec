#pragma once

#include "client/hud/comparison_panel.hpp"
#include "client/hud/feed.hpp"
#include "client/hud/hit_marks.hpp"
#include "client/hud/inspector.hpp"
#include "client/hud/net_graph.hpp"
#include "client/hud/range_readout.hpp"

namespace blueline {

/// Everything that is drawn over the world and takes no clicks.
class Hud {
 public:
  void advance(const Player& player, Traffic traffic);
  void draw(const HudView& view, const Panels& panels, bool mouse_captured) const;

  Feed& feed() { return feed_; }
  Inspector& inspector() { return inspector_; }

 private:
  Reticle reticle_;
  Feed feed_;
  ComparisonPanel comparison_;
  Inspector inspector_;
  NetGraph net_graph_;
  RangeReadout range_;
  bool was_blind_ = false;
  float result_left_s_ = 0;  ///< of a trial, on screen
};

}  // namespace blueline
