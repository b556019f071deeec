#pragma once

#include <SDL.h>

#include <map>
#include <vector>

#include "client/input/source.hpp"
#include "shared/core/math.hpp"

namespace blueline {

/// The state of the keyboard, mouse, gamepads and joysticks, built from SDL's events. Sticks may come and go at any
/// time.
class Devices {
 public:
  Devices() = default;
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  void begin_frame();
  void handle(const SDL_Event& event);
  /// Lets go of everything, and drops this frame's presses and motion.
  void release_all();

  /// How far the source is pushed, 0 to 1. A press counts for its frame even if it has already ended.
  float level(Source source) const;
  /// What went down in this frame, in order.
  const std::vector<Source>& presses() const { return presses_; }
  /// The sum of this frame's mouse reports, to the right and down.
  Vec2 mouse_counts() const { return mouse_counts_; }
  int mouse_reports() const { return mouse_reports_; }

 private:
  void set(Source source, float level);
  void set_axis(Source::Kind plus, Source::Kind minus, int axis, int value);
  void handle_joystick(const SDL_Event& event);
  void unplug(SDL_JoystickID id);

  std::map<Source, float> levels_;
  std::vector<Source> presses_;
  Vec2 mouse_counts_{};
  int mouse_reports_ = 0;
  std::map<SDL_JoystickID, SDL_GameController*> pads_;
  std::map<SDL_JoystickID, SDL_Joystick*> joysticks_;
};

}  // namespace blueline
