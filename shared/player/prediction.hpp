#pragma once

#include "shared/player/intent.hpp"
#include "shared/rules/rule_timeline.hpp"
#include "shared/sim/pose.hpp"

namespace blueline {

/// A player's own body, run ahead of the host with the host's own movement code.
class Prediction {
 public:
  /// It follows `rules` and `map`, which must outlive it.
  Prediction(const RuleTimeline& rules, const MapPtr& map) : rules_(rules), map_(map) {}

  /// Moves to another moment without making commands for the time between: after a stall, or when the clock steps back.
  void skip_to(Moment moment);
  /// Plays `intent` until `moment`, dividing `turn_deg` among the ticks that it overlaps. Each full tick becomes a
  /// command.
  void advance(Moment moment, const Intent& intent, Vec2 turn_deg);
  /// Takes the host's word for the state at `tick`, and replays the commands since.
  void correct(Tick tick, const Avatar& truth);
  /// Lets what is left of corrections fade from the screen.
  void fade(float elapsed_s);

  Moment now() const { return now_; }
  Tick newest_command() const { return tick_; }
  /// Up to `count` commands that end with the newest.
  std::vector<Command> latest_commands(int count) const;
  /// The state after the newest command.
  const Avatar& avatar() const { return avatar_; }
  /// The pose at `now`, previewing the unfinished tick.
  const Pose& pose() const { return pose_; }
  /// The same, with the fading remains of corrections.
  Pose drawn_pose() const;
  /// How often the host has had to move a living body.
  int corrections() const { return corrections_; }

 private:
  struct Step {
    Command command;
    Avatar result;
  };

  void preview();

  const RuleTimeline& rules_;
  const MapPtr& map_;
  TickRing<Step, 512> steps_;
  Tick tick_ = 0;
  Tick corrected_at_ = 0;
  Moment now_ = 0;
  Avatar avatar_;
  Command unfinished_;
  glm::dvec2 turn_steps_{};
  Pose pose_;
  Vec3 position_error_{};
  Quat facing_error_ = kUnturned;
  int corrections_ = 0;
};

}  // namespace blueline
