#pragma once

#include "client/menu/widgets.hpp"
#include "shared/player/player.hpp"

namespace blueline {

/// Every rule, built from the table. It changes nothing itself: it sends the host's console commands.
class TuningPanel {
 public:
  void draw(Player& player, bool& open);

 private:
  void draw_toolbar(Player& player, const TuningState& state);
  void draw_rule(Player& player, const Tunable& tunable, const Rules& preset);

  std::string search_;
  std::string save_name_;
  bool only_changed_ = false;
  NumberEditor numbers_;
};

}  // namespace blueline
