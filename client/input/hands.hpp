#pragma once

#include "client/input/devices.hpp"
#include "client/input/mouse_poll.hpp"
#include "client/settings/settings.hpp"
#include "shared/player/presence.hpp"

namespace blueline {

/// What a person's hands are doing, as the game's controls.
class Hands {
 public:
  /// `settings` must outlive it.
  explicit Hands(const Settings& settings) : settings_(settings) {}

  void begin_frame() { devices_.begin_frame(); }
  /// Losing the focus lets go of everything and frees the mouse; so does Esc.
  void handle(const SDL_Event& event);
  void handle(const MouseMotion& motion) { devices_.handle(motion); }

  /// Whether the mouse steers the player. The motion and the click that bring it back are not played.
  bool captured() const { return captured_; }
  void set_captured(bool captured);

  /// This frame's intent. While the mouse is free, nothing is asked for and no turn is carried.
  Intent intent(Presence& self);

  bool pressed(Control control) const;
  bool held(Control control) const { return level(control) > 0.3F; }
  const Bindings& bindings() const { return settings_.bindings_for(body_); }
  const Devices& devices() const { return devices_; }
  MousePoll& mouse() { return mouse_; }

 private:
  float level(Control control) const;
  float axis(Control positive, Control negative) const { return level(positive) - level(negative); }
  Vec2 turn_deg(const Presence& self);
  std::optional<WeaponId> chosen_weapon(const Presence& self) const;

  const Settings& settings_;
  Devices devices_;
  MousePoll mouse_;
  BodyKind body_ = BodyKind::foot;
  bool captured_ = true;
  bool just_captured_ = true;
  float since_mouse_s_ = 0;
};

}  // namespace blueline
