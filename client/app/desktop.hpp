#pragma once

#include "client/app/ballot.hpp"
#include "client/app/shortcuts.hpp"
#include "client/app/tour_guide.hpp"
#include "client/audio/soundscape.hpp"
#include "client/hud/hud.hpp"
#include "client/menu/lobby.hpp"
#include "client/menu/menu.hpp"
#include "client/menu/mouse_panel.hpp"
#include "client/menu/overlay.hpp"
#include "client/menu/tuning_panel.hpp"
#include "client/os/raw_mouse.hpp"
#include "client/render/renderer.hpp"
#include "client/replay/replay_screen.hpp"
#include "client/settings/settings_file.hpp"
#include "client/view/director.hpp"

namespace blueline {

/// The game in a window: a person's devices on the way in; picture, HUD, menus and sound on the way out.
class Desktop {
 public:
  Desktop(std::unique_ptr<Window> window, SettingsFile settings);

  /// Reads the devices.
  void poll();
  /// What the person asks of their player in this frame.
  Intent intent(Player& player);
  TurnSettings turn_settings();

  /// Draws and sounds a frame of a match.
  void draw_match(Player& player, const Intent& intent, Traffic traffic);
  /// Draws a frame outside a match. `joining` is the player on their way into one, if any.
  std::optional<Plan> draw_lobby(Lobby& lobby, const Player* joining, bool with_menu);

  void draw_replay(ReplayScreen& replay);

  /// Whether the person has asked to leave the match or to quit, once.
  MenuChoice take_wish() { return std::exchange(wish_, MenuChoice::none); }
  /// From now on, leaving while guests play asks first whether to keep the host.
  void set_organiser(bool organiser) { organiser_ = organiser; }
  bool keeps_host() const { return keeps_host_; }

  void allow_tour() { tour_allowed_ = true; }
  void set_touring(bool touring);
  /// As if the person had chosen to.
  void ask_to_quit() { parting_ = MenuChoice::quit; }
  /// Shows an error in the match's feed, or else in the lobby.
  void tell(const std::string& problem) { problems_.push_back(problem); }

  Window& window() { return *window_; }
  Settings& settings() { return settings_.settings(); }
  /// Applies the video settings, and gives the frame rate not to exceed; 0 is no limit.
  float pace(std::optional<float> max_fps);
  Result<> save_settings() { return settings_.save(); }

 private:
  void handle(const SDL_Event& event);
  void capture_mouse(bool captured);
  void escape();
  void resume();
  void enter_match(const Presence& self);
  /// Starts a frame outside a match, with the mouse free.
  Canvas begin_outside();
  TourState tour_state(const Player& player);
  void steer_tour(const Player& player);
  void render(const MapPtr& map, const Picture& picture);
  void draw_panels(Player& player);
  void draw_chat(Player& player);
  void settle_parting(const Player& player);

  std::unique_ptr<Window> window_;
  Overlay overlay_;
  SettingsFile settings_;
  Hands hands_;
  std::unique_ptr<RawMouse> raw_mouse_;
  Soundscape soundscape_;
  Renderer renderer_;
  MapPtr map_;       ///< null outside a match
  MapPtr backdrop_;  ///< of the lobby
  Director director_;
  Hud hud_;
  Panels panels_;
  Ballot ballot_;
  SettingsTabs settings_tabs_;
  HandoutTab handout_tab_;
  TrialForm trial_form_;
  Tick trial_phase_ends_ = 0;
  TuningPanel tuning_panel_;
  MousePanel mouse_panel_;
  TourGuide guide_;
  bool tour_allowed_ = false;
  std::vector<std::string> problems_;  ///< not yet shown
  std::optional<std::string> chat_;
  bool chat_just_opened_ = false;
  bool was_captured_ = true;
  bool clicked_ = false;
  MenuChoice parting_ = MenuChoice::none;  ///< a wish that may still need a word about the host
  MenuChoice wish_ = MenuChoice::none;
  bool organiser_ = false;
  bool keeps_host_ = false;
};

inline VideoMode video_mode(const Settings& settings) {
  return {settings.fullscreen, settings.display, settings.resolution};
}

}  // namespace blueline
