#pragma once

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
  /// The value being dragged or typed, which is sent when the edit ends.
  std::optional<Setting> editing_;
};

}  // namespace blueline
