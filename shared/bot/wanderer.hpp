#pragma once

#include "shared/bot/route.hpp"
#include "shared/core/random.hpp"
#include "shared/player/presence.hpp"

namespace blueline {

/// Takes a bot about the map: towards an enemy or a spawn point, and then on to another.
class Wanderer {
 public:
  Wanderer(std::shared_ptr<Atlas> atlas, Random random) : atlas_(std::move(atlas)), random_(random) {}

  struct Heading {
    Vec3 direction{};  ///< zero while it has nowhere to go
    bool jump = false;
  };

  Heading advance(const Presence& self);
  /// Drops the route, after the bot has been elsewhere.
  void forget();

 private:
  void plan(const Presence& self);
  Vec3 choose_goal(const Presence& self);
  Heading follow(const Presence& self);

  std::shared_ptr<Atlas> atlas_;
  Random random_;
  std::optional<RouteSearch> search_;
  std::vector<Waypoint> route_;
  Life life_ = 0;
  float since_progress_s_ = 0;
  float stumble_s_ = 0;
  Vec3 stumble_{};
};

}  // namespace blueline
