#pragma once

#include <SDL_scancode.h>

#include "client/hud/inspector.hpp"
#include "client/view/cast.hpp"
#include "client/view/spectator.hpp"
#include "shared/record/replay.hpp"

namespace blueline {

/// Watching a match file: its camera, its transport controls, and its timeline of things to inspect.
class ReplayScreen {
 public:
  explicit ReplayScreen(Replay replay) : replay_(std::move(replay)) {}

  /// Plays on by a frame, with the keys that were struck for it, and gives the picture.
  Picture advance(const Settings& settings, std::span<const SDL_Scancode> keys_struck);
  /// Draws the controls. False once the person has closed the replay.
  bool draw(const Canvas& canvas, const Camera& camera, const Settings& settings);

  const MapPtr& map() const { return replay_.map(); }

 private:
  void seek(Moment moment);
  void open(const ReplayEvent& event);
  void aim_camera(const Vista& vista, const Settings& settings);
  void draw_transport();
  void draw_timeline();
  void draw_events();
  std::string clock_text(Moment moment) const;
  std::string describe(const ReplayEvent& event) const;

  Replay replay_;
  std::string problem_;
  float speed_ = 1;
  bool paused_ = false;
  std::optional<Seat> eyes_;
  std::optional<Camera> camera_;
  std::array<bool, 4> kinds_shown_{true, true, true, false};
  Cast cast_;
  Effects effects_;
  Inspector inspector_;
};

}  // namespace blueline
