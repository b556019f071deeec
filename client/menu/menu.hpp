#pragma once

#include "client/hud/hud_view.hpp"

namespace blueline {

/// What Esc opens: settings, controls and simulated links.
class Menu {
 public:
  enum class Choice { none, resume, quit };

  Choice draw(Player& player, Settings& settings, Panels& panels);

  /// While a control waits for its new key, the first press binds it. True if it was waiting.
  bool take_presses(std::span<const Source> presses, Settings& settings);
  bool waiting_for_press() const { return rebinding_.has_value(); }
  void stop_waiting() { rebinding_.reset(); }

 private:
  void draw_bindings(Settings& settings, BodyKind body);

  std::optional<std::pair<BodyKind, Control>> rebinding_;
};

}  // namespace blueline
