#pragma once

#include <span>
#include <variant>

#include "client/settings/bindings.hpp"
#include "shared/turn/turn_limiter.hpp"

namespace blueline {

/// A player's own preferences; kSettingFields describes each.
struct Settings {
  float dpi = 800;
  float cm_per_turn = 30;
  float zoom_sensitivity = 1;
  bool invert_on_foot = false;
  bool invert_in_ship = false;
  float buffer_s = kShortestBufferS;
  bool drop_on_reversal = false;
  bool auto_level = false;
  float dead_zone = 0.15F;
  float stick_curve = 2;
  float stick_deg_per_s = 180;
  float magnetism = 0.7F;
  float fov_deg = 90;
  bool fullscreen = false;
  int display = 0;
  glm::ivec2 resolution{};
  float ui_scale = 1;
  bool antialiasing = false;
  bool vsync = true;
  float max_fps = 0;
  float volume = 0.7F;
  std::array<Bindings, 2> bindings{Bindings::defaults(BodyKind::foot), Bindings::defaults(BodyKind::ship)};

  bool operator==(const Settings&) const = default;

  const Bindings& bindings_for(BodyKind body) const { return bindings[static_cast<std::size_t>(body)]; }
  float deg_per_count() const { return 360 / (cm_per_turn / 2.54F * dpi); }
  TurnSettings turn() const { return {buffer_s, drop_on_reversal}; }
};

/// One setting, for the file and the menu alike.
struct SettingField {
  std::string_view group;
  std::string_view key;
  std::string_view label;
  std::variant<float Settings::*, bool Settings::*, int Settings::*, glm::ivec2 Settings::*> member;
  float lowest = 0;
  float highest = 0;

  /// Sets it from text, if that is a value that it takes.
  Result<> assign(Settings& settings, std::string_view text) const;
  /// Its value as TOML.
  std::string value_in(const Settings& settings) const;
};

/// "1280x720", with each from 32 to 8192.
std::optional<glm::ivec2> parse_size(std::string_view text);
/// The same, or "auto" for zero.
std::string size_text(glm::ivec2 size);

inline constexpr std::array kSettingFields{
    SettingField{"mouse", "dpi", "The mouse's counts per inch", &Settings::dpi, 100, 32000},
    SettingField{"mouse", "cm_per_360", "Centimetres for a full turn", &Settings::cm_per_turn, 1, 300},
    SettingField{"mouse", "zoom_sensitivity", "Zoomed sensitivity (1 follows the magnification)",
                 &Settings::zoom_sensitivity, 0.1F, 4},
    SettingField{"mouse", "invert_on_foot", "Invert pitch on foot", &Settings::invert_on_foot},
    SettingField{"mouse", "invert_in_ship", "Invert pitch in a ship", &Settings::invert_in_ship},
    SettingField{"mouse", "buffer", "Overrun buffer in seconds (0 is off; else at least 1/16)", &Settings::buffer_s, 0,
                 kLongestBufferS},
    SettingField{"mouse", "drop_on_reversal", "Drop the carry when the hand reverses", &Settings::drop_on_reversal},
    SettingField{"ship", "auto_level", "Roll upright by itself", &Settings::auto_level},
    SettingField{"stick", "dead_zone", "Dead zone", &Settings::dead_zone, 0, 0.9F},
    SettingField{"stick", "curve", "Look curve (1 is linear)", &Settings::stick_curve, 1, 4},
    SettingField{"stick", "turn_rate", "Degrees a second at full tilt, without a turn cap", &Settings::stick_deg_per_s,
                 30, 720},
    SettingField{"stick", "magnetism", "Magnetism", &Settings::magnetism, 0, 1},
    SettingField{"video", "fov", "Field of view: horizontal degrees at 16:9", &Settings::fov_deg, 50, 130},
    SettingField{"video", "fullscreen", "Fullscreen (Alt+Enter)", &Settings::fullscreen},
    SettingField{"video", "display", "Display", &Settings::display, 0, 16},
    SettingField{"video", "resolution", "Resolution", &Settings::resolution},
    SettingField{"video", "ui_scale", "Size of the HUD and the menus", &Settings::ui_scale, 0.5F, 1.35F},
    SettingField{"video", "antialiasing", "Anti-aliasing (4 samples a pixel)", &Settings::antialiasing},
    SettingField{"video", "vsync", "Vsync", &Settings::vsync},
    SettingField{"video", "max_fps", "Frame limit without vsync (0 is none)", &Settings::max_fps, 0, 1000},
    SettingField{"audio", "volume", "Volume", &Settings::volume, 0, 1},
};

}  // namespace blueline
