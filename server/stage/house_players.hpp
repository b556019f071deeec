#pragma once

#include "server/stage/stage.hpp"
#include "shared/bot/drill.hpp"
#include "shared/bot/nav_graph.hpp"

namespace blueline {

/// Adds a practice target that keeps to its post.
LocalPlayer& add_dummy(Stage& stage, const Spawn& post, Drill::Kind drill, const LinkSettings& link,
                       std::uint64_t seed);

/// The host's own players: the map's dummies, and as many bots as are asked for.
class HousePlayers {
 public:
  /// `stage` must outlive it.
  HousePlayers(Stage& stage, std::uint64_t seed);

  /// Fails if there are not that many seats.
  Result<> set_bots(int count);
  int bots() const { return static_cast<int>(bots_.size()); }
  /// Gives the bots these links in turn, in place of the rule bot.ping.
  void deal_links(std::span<const LinkSettings> links);
  /// Call each tick: the dummies follow the map, and the bots' links the rule bot.ping.
  void follow_match();

 private:
  Stage& stage_;
  Random random_;
  std::shared_ptr<Atlas> atlas_;
  std::vector<LocalPlayer*> bots_;
  std::vector<LocalPlayer*> dummies_;
  MapPtr map_;
  float ping_ms_;
};

}  // namespace blueline
