#pragma once

#include <array>
#include <vector>

#include "client/settings/source.hpp"
#include "shared/sim/body.hpp"

namespace blueline {

/// Everything that can be bound: (name, label, default sources on foot, and in a ship if they differ).
/// Esc is not here: it always frees the mouse.
// clang-format off
#define BLUELINE_CONTROLS(X) \
  X(forward, "Forward", "W,Pad -lefty") \
  X(back, "Back", "S,Pad +lefty") \
  X(left, "Left", "A,Pad -leftx") \
  X(right, "Right", "D,Pad +leftx") \
  X(up, "Jump, or slide up", "Space,Pad a") \
  X(down, "Crouch, or slide down", "Left Shift,Left Ctrl,Pad b") \
  X(roll_left, "Roll left", "", "Q,Pad leftshoulder") \
  X(roll_right, "Roll right", "", "E,Pad rightshoulder") \
  X(look_left, "Look left", "Left,Pad -rightx,Joystick -axis 0") \
  X(look_right, "Look right", "Right,Pad +rightx,Joystick +axis 0") \
  X(look_up, "Look up", "Up,Pad -righty,Joystick +axis 1") \
  X(look_down, "Look down", "Down,Pad +righty,Joystick -axis 1") \
  X(fire, "Fire", "Mouse 1,Pad +righttrigger,Joystick button 0") \
  X(zoom, "Zoom", "Mouse 3,Pad +lefttrigger,Joystick button 1") \
  X(reload, "Reload", "R,Pad x") \
  X(next_weapon, "Next weapon", "F,Wheel down,Pad y") \
  X(previous_weapon, "Previous weapon", "Wheel up") \
  X(weapon_1, "Weapon 1", "1") \
  X(weapon_2, "Weapon 2", "2") \
  X(weapon_3, "Weapon 3", "3") \
  X(weapon_4, "Weapon 4", "4") \
  X(body, "Body for the next spawn", "B,Pad dpup") \
  X(scoreboard, "Scoreboard", "Tab,Pad back") \
  X(chat, "Chat", "Return") \
  X(bookmark, "Bookmark: that felt wrong", "Z") \
  X(help, "Help", "H,Pad start") \
  X(tour, "The tour; skip a lesson", "F1") \
  X(next_model, "Next hit model (admin)", "M") \
  X(previous_model, "Previous hit model (admin)", "N") \
  X(preset, "Preset h2 or h3 (admin)", "P") \
  X(tuning, "Tuning panel", "T") \
  X(swap_slot, "Rules A or B (admin)", "X") \
  X(round_trip, "Simulated round trip", "L") \
  X(jitter, "Simulated jitter", "J") \
  X(loss, "Simulated loss", "K") \
  X(comparison, "Compare the models", "C") \
  X(inspector, "Shot inspector", "I") \
  X(older_bullet, "Inspect an older bullet", "[") \
  X(newer_bullet, "Inspect a newer bullet", "]") \
  X(volumes, "Host's hit volumes", "V") \
  X(net_graph, "Net graph", "G") \
  X(lead_marker, "Lead marker (range)", "Y") \
  X(buffer, "Mouse overrun buffer", "O") \
  X(mouse_panel, "Mouse panel", "U")
// clang-format on

enum class Control : std::uint8_t {
#define X(name, ...) name,
  BLUELINE_CONTROLS(X)
#undef X
};

struct ControlInfo {
  Control control;
  std::string_view key;
  std::string_view label;
  std::string_view on_foot;
  std::string_view in_ship;
};

inline constexpr std::array kControls{
#define X(name, ...) ControlInfo{Control::name, #name, __VA_ARGS__},
    BLUELINE_CONTROLS(X)
#undef X
};

/// The sources of each control, for one body.
struct Bindings {
  static Bindings defaults(BodyKind body);

  std::vector<Source>& operator[](Control control) { return sources[static_cast<std::size_t>(control)]; }
  const std::vector<Source>& operator[](Control control) const { return sources[static_cast<std::size_t>(control)]; }
  /// Takes the source from whatever had it.
  void bind(Control control, const Source& source);
  void unbind(const Source& source);
  /// The label of the control's first source, for hints.
  std::string hint(Control control) const { return (*this)[control].empty() ? "unbound" : (*this)[control][0].label(); }
  bool operator==(const Bindings&) const = default;

  std::array<std::vector<Source>, kControls.size()> sources;
};

}  // namespace blueline
