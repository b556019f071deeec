#pragma once

#include "client/app/options.hpp"
#include "client/app/shortcuts.hpp"
#include "client/audio/soundscape.hpp"
#include "client/hud/hud.hpp"
#include "client/menu/menu.hpp"
#include "client/menu/mouse_panel.hpp"
#include "client/menu/overlay.hpp"
#include "client/menu/tuning_panel.hpp"
#include "client/render/renderer.hpp"
#include "client/settings/settings_file.hpp"
#include "client/view/director.hpp"

namespace blueline {

/// The game in a window: a person's devices on the way in; picture, HUD and sound on the way out.
class Desktop {
 public:
  explicit Desktop(std::unique_ptr<Window> window);

  /// Reads the devices. False once the player has quit.
  bool poll();
  /// What the person asks of their player in this frame.
  Intent intent(Player& player);
  /// Draws and sounds the frame, or a line of text until the player is in the match.
  void draw(Player& player, const Intent& intent, Traffic traffic);

  Window& window() { return *window_; }
  const Settings& settings() { return settings_.settings(); }
  /// Applies the video settings, and gives the frame rate not to exceed; 0 is no limit.
  float pace(std::optional<float> max_fps);
  Result<> save_settings() { return settings_.save(); }

 private:
  void handle(const SDL_Event& event);
  void escape();
  void resume();
  void draw_panels(Player& player);

  std::unique_ptr<Window> window_;
  Overlay overlay_;
  SettingsFile settings_;
  Hands hands_;
  Soundscape soundscape_;
  std::optional<Renderer> renderer_;
  Director director_;
  Hud hud_;
  Panels panels_;
  Menu menu_;
  TuningPanel tuning_panel_;
  MousePanel mouse_panel_;
  bool was_captured_ = true;
  bool clicked_ = false;
  bool quit_ = false;
};

}  // namespace blueline
