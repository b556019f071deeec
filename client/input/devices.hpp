#pragma once

#include <SDL.h>

#include <map>
#include <vector>

#include "client/os/raw_mouse.hpp"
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
  /// Lets go of every key and button, and drops this frame's presses and motion. Axes stay where they are.
  void release_all();

  /// How far the source is pushed, 0 to 1. A press counts for its frame even if it has already ended.
  float level(const Source& source) const;
  /// What went down in this frame, in order. A press on the main stick is listed with the stick's name and then
  /// without.
  const std::vector<Source>& presses() const { return presses_; }
  /// In this frame.
  const MouseMotion& mouse() const { return mouse_; }

 private:
  struct Device {
    std::string name;  ///< a joystick's; the second of two that are alike has " #2"
    bool may_steer = false;
    SDL_Joystick* joystick = nullptr;
    SDL_GameController* pad = nullptr;
    std::map<std::pair<Source::Kind, int>, float> levels;
  };

  enum class Change { by_hand, found_so };

  void set(SDL_JoystickID id, Source::Kind kind, int code, float level, Change change = Change::by_hand);
  void set_axis(SDL_JoystickID id, Source::Kind plus, Source::Kind minus, int axis, int value, Change change);
  void handle_joystick(const SDL_Event& event);
  void plug_in(int index);
  void unplug(SDL_JoystickID id);
  /// The joystick that bindings without a device's name mean, if any.
  const Device* main_stick() const;

  static constexpr SDL_JoystickID kKeyboardAndMouse = -1;
  /// In the order in which they were plugged in.
  std::map<SDL_JoystickID, Device> devices_{{kKeyboardAndMouse, {}}};
  std::vector<Source> presses_;
  MouseMotion mouse_;
};

}  // namespace blueline
