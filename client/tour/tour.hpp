#pragma once

#include "client/settings/bindings.hpp"
#include "client/tour/lessons.hpp"

namespace blueline {

/// The guided tour: it sets each lesson up on a host of the player's own, and watches for them to do it.
class Tour {
 public:
  /// Call in each frame, after the player has acted. They must be the host's admin.
  void advance(Player& player, bool inspecting);
  /// Goes on without a result. False if this was the last lesson.
  bool skip();

  const Lesson& lesson() const { return lessons()[index_]; }
  std::size_t index() const { return index_; }
  /// What to do now, with this player's keys.
  std::string task(const Bindings& bindings) const;
  /// What came of the lesson before.
  const std::string& result() const { return result_; }
  const Progress& progress() const { return progress_; }
  /// The dummy that the lesson is about.
  std::optional<Seat> target(const Presence& self) const;

 private:
  void go_on();
  void set_up(Player& player);
  bool is_set_up(const Player& player) const;

  std::size_t index_ = 0;
  bool watching_ = false;  ///< the host has the lesson's rules
  float until_asking_s_ = 0;
  Progress progress_;
  std::string result_;
};

}  // namespace blueline
