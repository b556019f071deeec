#pragma once

#include "client/hud/hud_view.hpp"

namespace blueline {

/// UDP payload so far.
struct Traffic {
  std::uint64_t down_bytes = 0;
  std::uint64_t up_bytes = 0;
};

/// The last quarter minute of the link and of both ends' timing.
class NetGraph {
 public:
  void advance(const Player& player, Traffic traffic);
  void draw(const HudView& view, Align side) const;

 private:
  static constexpr std::size_t kSeries = 9;

  std::array<std::vector<float>, kSeries> series_;
  Traffic traffic_;
  int corrections_ = 0;
  float elapsed_s_ = 0;
  float longest_frame_s_ = 0;
};

}  // namespace blueline
