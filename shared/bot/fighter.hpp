#pragma once

#include "shared/bot/wanderer.hpp"

namespace blueline {

/// A bot that plays the match, in either body, from what its player sees. Its skill is the rule bot.skill.
class Fighter {
 public:
  Fighter(std::shared_ptr<Atlas> atlas, std::uint64_t seed)
      : random_(seed), wanderer_(std::move(atlas), Random(seed, 1)) {}

  Intent think(const Presence& self, std::span<const Cue> cues);

 private:
  void look_around(const Presence& self);
  void choose_weapon(const Presence& self, float distance_wu, Intent& intent);
  void aim_and_fire(const Presence& self, const Pose& enemy, Intent& intent);
  void dodge(const Presence& self, const Pose& enemy, Intent& intent);
  void travel(const Presence& self, bool looks_ahead, Intent& intent);

  Random random_;
  Wanderer wanderer_;
  double now_s_ = 0;
  double next_look_s_ = 0;
  double alert_until_s_ = 0;
  std::optional<Seat> enemy_;
  double enemy_since_s_ = 0;
  double next_weapon_s_ = 0;
  double next_dodge_s_ = 0;
  Vec2 dodge_{};
  Vec2 wobble_{};
  Vec3 gaze_ = kForward;
};

}  // namespace blueline
