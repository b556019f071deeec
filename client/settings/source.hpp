#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace blueline {

/// Something on a device that can be pressed or pushed. An axis is two sources, one for each direction.
struct Source {
  enum class Kind : std::uint8_t {
    key,
    mouse,
    wheel,
    pad_button,
    pad_plus,
    pad_minus,
    joy_button,
    joy_plus,
    joy_minus,
    joy_hat
  };

  Kind kind = Kind::key;
  int code = 0;  ///< for a key, its position on the keyboard, whatever the layout
  /// A joystick's name. Without one it means the main stick: the one that steers, and not a throttle or pedals.
  std::string device;

  bool operator==(const Source& other) const { return kind == other.kind && code == other.code && is_on(other.device); }
  /// In any letter case.
  bool is_on(std::string_view device_name) const;

  bool is_axis() const {
    return kind == Kind::pad_plus || kind == Kind::pad_minus || kind == Kind::joy_plus || kind == Kind::joy_minus;
  }
  bool on_joystick() const { return kind >= Kind::joy_button; }

  /// As in the settings file: "W", "Mouse 1", "Pad +leftx", "Joystick -axis 2 on TWCS Throttle". Keys are named as on a
  /// US keyboard.
  std::string name() const;
  /// As on the player's own keyboard.
  std::string label() const;
  static std::optional<Source> named(std::string_view name);
};

}  // namespace blueline
