#pragma once

#include <deque>

#include "client/hud/hud_view.hpp"

namespace blueline {

/// The firing range's aids, on any map that has dummies: distance and lead, accuracy, time to kill,
/// the error circles on a target wall, and the lead marker.
class RangeReadout {
 public:
  void advance(const Presence& self, std::span<const Cue> cues);
  void draw(const HudView& view, const Panels& panels) const;

 private:
  /// Our bullets at one life of one target.
  struct Engagement {
    Seat seat = 0;
    Life life = 0;
    Moment began = 0;
    Moment latest = 0;
    int rounds = 0;
  };

  void count(const BulletSettled& bullet, const Presence& self);
  void draw_wall(const HudView& view, Vec3 aimed_at) const;

  RulesPtr rules_;
  WeaponId weapon_ = 0;
  std::vector<Tally> by_place_;
  std::optional<Engagement> engagement_;
  std::deque<Fired> at_wall_;  ///< our latest bullets at a target wall
  std::string last_kill_ = "none yet";
};

}  // namespace blueline
