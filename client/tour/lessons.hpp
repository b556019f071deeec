#pragma once

#include "shared/player/player.hpp"

namespace blueline {

/// What a lesson may look at in one frame.
struct Observation {
  const Player& player;
  bool inspecting = false;
  std::optional<Seat> target;
};

/// What a lesson has counted so far.
struct Progress {
  Tally bullets;
  Vec2 window_deg{};  ///< yaw that the hand asked for (x) and that was turned (y), since `window_began`
  Moment window_began = 0;
  int window_frames = 0;
  Vec2 latest_deg_per_s{};
  float fastest_deg_per_s = 0;
  float earlier_deg_per_s = 0;  ///< the fastest in the lesson before
  float hurried_s = 0;          ///< for how long the hand has been faster than the cap
};

/// A flying lesson is done when the hand has been faster than the cap for this long.
inline constexpr float kHurryForS = 2;

/// A dummy on the range.
struct DummyMark {
  std::string_view drill;
  float range_wu = 0;
};

struct Lesson {
  std::string_view title;
  std::string_view task;  ///< a control's name in braces stands for its key
  /// Gives the result in words once the player has done it.
  std::optional<std::string> (*watch)(const Observation&, Progress&) = nullptr;
  std::string_view preset = "h3";
  std::string_view model = "h3";
  float rtt_ms = 0;
  bool changes_set_up = false;  ///< the player is to change one of those three
  bool follows_on = false;      ///< it is skipped with the lesson before it
  DummyMark target;
  bool lead_marker = false;
  std::optional<float> buffer_s;  ///< set where the mouse and the frame rate are those of the article
};

std::span<const Lesson> lessons();

}  // namespace blueline
