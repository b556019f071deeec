#pragma once

#include "client/hud/canvas.hpp"
#include "client/settings/settings.hpp"
#include "shared/player/player.hpp"

namespace blueline {

/// What the player has opened or switched on.
struct Panels {
  bool menu = false;
  bool help = false;
  bool scoreboard = false;
  bool tuning = false;
  bool mouse = false;
  bool comparison = false;
  bool net_graph = false;
  bool volumes = false;
  bool lead_marker = false;

  /// What may stay open in a blind trial. Whatever is not named here closes.
  Panels blinded() const { return {.menu = menu, .help = help, .scoreboard = scoreboard}; }
};

/// What is needed to draw over a picture, live or replayed.
struct Screen {
  const Canvas& canvas;
  const Camera& camera;
  const Bindings& bindings;
  std::span<const std::string> models;

  std::string key(Control control) const { return bindings.hint(control); }
  std::optional<Vec2> project(Vec3 point) const { return camera.project(point, canvas.size()); }
  /// The size on screen of an angle at the reticle.
  float span(float degrees) const {
    return std::tan(glm::radians(degrees)) / camera.tan_half_fov_y * canvas.middle().y;
  }
  std::string_view model_name(std::size_t model) const { return models[model]; }
};

/// What the parts of the HUD are drawn from, and on.
struct HudView : Screen {
  const Player& player;
  const Presence& self;
  TurnSettings turn;
  std::optional<Seat> followed;  ///< by a spectator
  bool touring = false;
  std::optional<Vote::Choice> ballot;  ///< chosen, and not yet cast

  HudView on(const Canvas& other) const {
    return {{other, camera, bindings, models}, player, self, turn, followed, touring, ballot};
  }
};

inline constexpr float kMargin = 16;

/// The colour of "hit", "phantom", "denied" and "miss".
inline Rgb colour_of_outcome(bool seen, const Verdict& verdict) {
  if (verdict.hit) return seen ? palette::kConfirmed : palette::kPhantom;
  return seen ? palette::kDenied : palette::kMuted;
}

// The parts that keep no state of their own.
void draw_signs(const HudView& view);
/// Teammates' names, and the marks on far enemies.
void draw_player_marks(const HudView& view);
void draw_scope(const HudView& view);
void draw_magnification(const HudView& view);
void draw_cockpit(const HudView& view);
void draw_speed(const HudView& view);
/// Tells a player whose screen is further behind than max_lag how much to lead.
void draw_excess_lag(const HudView& view);
void draw_vitals(const HudView& view);
void draw_weapon(const HudView& view);
void draw_turn_meter(const HudView& view);
void draw_model_card(const HudView& view, bool brief);
void draw_match_status(const HudView& view);
void draw_scoreboard(const HudView& view);
void draw_help(const HudView& view);
void draw_trial(const HudView& view);
/// The screen outside a match, with the progress of a player who is `joining` one.
void draw_title(const Canvas& grown, const Player* joining);
void draw_map_progress(const Canvas& canvas, const MapFetch& fetch, float top);

}  // namespace blueline
