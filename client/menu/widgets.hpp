#pragma once

#include <optional>
#include <span>
#include <string>

#include "client/settings/settings.hpp"

namespace blueline {

/// A drop-down list; gives the entry that was picked in this frame.
std::optional<std::string> pick(const char* label, const std::string& current, std::span<const std::string> entries);

/// Numbers that are dragged, or double-clicked and typed. One of them at a time is being edited.
class NumberEditor {
 public:
  struct Range {
    float lowest = 0;
    float highest = 0;
    float per_point = 0;
    bool whole = false;
  };

  /// Gives the new value as text when an edit ends. Typed text is given as it is, for the caller to check.
  std::optional<std::string> edit(const std::string& id, float value, const Range& range, std::string_view unit = {});

 private:
  std::string id_;
  float dragged_ = 0;
  std::optional<std::string> typed_;
  bool needs_focus_ = false;
};

/// The tabs for settings and for rebinding, which the menus in and out of a match share.
class SettingsTabs {
 public:
  /// Call within a tab bar.
  void draw(Settings& settings);

  /// While a control waits for its new key, the first press binds it. True if it was waiting.
  bool take_presses(std::span<const Source> presses, Settings& settings);
  bool waiting_for_press() const { return rebinding_.has_value(); }
  void stop_waiting() { rebinding_.reset(); }

 private:
  void draw_settings(Settings& settings);
  void draw_bindings(Settings& settings, BodyKind body);

  NumberEditor numbers_;
  std::optional<std::pair<BodyKind, Control>> rebinding_;
  std::string note_;
};

/// A tab whose content scrolls.
void tab(const char* title, const std::function<void()>& draw_content);

/// A line, wrapped, in the colour of errors; nothing if it is empty.
void show_problem(const std::string& text);

}  // namespace blueline
