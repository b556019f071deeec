#pragma once

#include "shared/core/random.hpp"
#include "shared/player/presence.hpp"

namespace blueline {

/// The movement of a practice target, on the range and in the lab. It moves sideways about the place where it spawned.
class Drill {
 public:
  enum class Kind {
    stand,
    cross,   ///< runs at constant speed, turning back at kCrossWu either side
    strafe,  ///< reverses every 0.25 to 0.75 s
    cover,   ///< turns back on passing kCoverWu either side, so that it ducks behind an edge there
    jink,    ///< a ship that thrusts in a new direction every 0.25 to 0.75 s
  };
  static constexpr std::array<std::string_view, 5> kNames{"stand", "cross", "strafe", "cover", "jink"};
  static constexpr float kCrossWu = 2.5F;
  static constexpr float kCoverWu = 0.6F;

  /// The drill of that name, or else `stand`.
  static Kind called(std::string_view name);

  Drill(Kind kind, std::uint64_t seed) : kind_(kind), random_(seed) {}

  BodyKind body() const { return kind_ == Kind::jink ? BodyKind::ship : BodyKind::foot; }
  Intent think(const Presence& self);

 private:
  float next_leg_s(bool heading_home);

  Kind kind_;
  Random random_;
  std::optional<Life> life_;
  Vec3 home_{};
  Vec2 stick_{1, 0};  ///< left and up
  float leg_left_s_ = 0;
  std::optional<float> paired_leg_s_;
};

}  // namespace blueline
