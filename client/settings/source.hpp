#pragma once

#include <compare>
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

  auto operator<=>(const Source&) const = default;

  bool is_axis() const {
    return kind == Kind::pad_plus || kind == Kind::pad_minus || kind == Kind::joy_plus || kind == Kind::joy_minus;
  }
  bool on_stick_device() const { return kind >= Kind::pad_button; }

  /// As in the settings file: "W", "Mouse 1", "Pad +leftx". Keys are named as on a US keyboard.
  std::string name() const;
  /// As on the player's own keyboard.
  std::string label() const;
  static std::optional<Source> named(std::string_view name);
};

}  // namespace blueline
