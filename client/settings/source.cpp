#include "client/settings/source.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr int kMaxCode = SDL_NUM_SCANCODES;

std::string or_number(const char* name, int code) {
  return name != nullptr && *name != '\0' ? name : std::to_string(code);
}

std::string name_on_device(Source::Kind kind, int code) {
  using Kind = Source::Kind;
  switch (kind) {
    case Kind::key: {
      // Some keys have no name, or share one.
      const char* const key = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
      return *key != '\0' && SDL_GetScancodeFromName(key) == code ? key : fmt::format("Key {}", code);
    }
    case Kind::mouse:
      return fmt::format("Mouse {}", code);
    case Kind::wheel:
      return code > 0 ? "Wheel up" : "Wheel down";
    case Kind::pad_button:
      return "Pad " + or_number(code < SDL_CONTROLLER_BUTTON_MAX
                                    ? SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code))
                                    : nullptr,
                                code);
    case Kind::pad_plus:
    case Kind::pad_minus:
      return fmt::format("Pad {}{}", kind == Kind::pad_plus ? '+' : '-',
                         or_number(code < SDL_CONTROLLER_AXIS_MAX
                                       ? SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(code))
                                       : nullptr,
                                   code));
    case Kind::joy_button:
      return fmt::format("Joystick button {}", code);
    case Kind::joy_plus:
    case Kind::joy_minus:
      return fmt::format("Joystick {}axis {}", kind == Kind::joy_plus ? '+' : '-', code);
    case Kind::joy_hat:
      return fmt::format("Joystick hat {}", code);
  }
  return {};
}

constexpr std::string_view kOn = " on ";

}  // namespace

bool Source::is_on(std::string_view device_name) const {
  return device.size() == device_name.size() && lower(device) == lower(device_name);
}

std::string Source::name() const {
  return fmt::format("{}{}{}", name_on_device(kind, code), device.empty() ? "" : kOn, device);
}

std::string Source::label() const {
  if (kind == Kind::mouse && code == SDL_BUTTON_LEFT) return "Left click";
  if (kind == Kind::mouse && code == SDL_BUTTON_RIGHT) return "Right click";
  const char* const printed =
      kind == Kind::key ? SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code))) : "";
  return *printed != '\0' ? printed : name();
}

std::optional<Source> Source::named(std::string_view name) {
  name = trim(name);
  const std::string wanted = lower(name);
  if (const std::size_t on = wanted.find(kOn); on != std::string::npos) {
    std::optional<Source> source = named(name.substr(0, on));
    if (!source || !source->on_joystick()) return std::nullopt;
    source->device = printable(trim(name.substr(on + kOn.size())));
    return source;
  }
  if (const SDL_Scancode key = SDL_GetScancodeFromName(wanted.c_str()); key != SDL_SCANCODE_UNKNOWN)
    return Source{Kind::key, key};
  for (int code = 0; code < kMaxCode; ++code) {
    for (int kind = 0; kind <= static_cast<int>(Kind::joy_hat); ++kind) {
      if (const Source source{static_cast<Kind>(kind), code}; lower(source.name()) == wanted) return source;
    }
  }
  return std::nullopt;
}

}  // namespace blueline
