#pragma once

#include <SDL.h>

#include <map>
#include <vector>

#include "client/input/mouse_poll.hpp"
#include "client/settings/source.hpp"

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
  void handle(const MouseMotion& motion) { mouse_ = {mouse_.counts + motion.counts, mouse_.reports + motion.reports}; }
  /// Lets go of everything, and drops this frame's presses and motion.
  void release_all();

  /// How far the source is pushed, 0 to 1. A press counts for its frame even if it has already ended.
  float level(Source source) const;
  /// What went down in this frame, in order.
  const std::vector<Source>& presses() const { return presses_; }
  /// In this frame.
  const MouseMotion& mouse() const { return mouse_; }

 private:
  void set(Source source, float level);
  void set_axis(Source::Kind plus, Source::Kind minus, int axis, int value);
  void handle_joystick(const SDL_Event& event);
  void unplug(SDL_JoystickID id);

  std::map<Source, float> levels_;
  std::vector<Source> presses_;
  MouseMotion mouse_;
  std::map<SDL_JoystickID, SDL_GameController*> pads_;
  std::map<SDL_JoystickID, SDL_Joystick*> joysticks_;
};

}  // namespace blueline
