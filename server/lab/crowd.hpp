#pragma once

#include "server/lab/figures.hpp"
#include "shared/record/match_file.hpp"

namespace blueline {

/// A bullet's row in a match file, as far as a report needs it.
struct RecordedBullet {
  BulletReport report;  ///< its verdicts say only whether each is a hit, and behind cover
  Cluster cluster = 0;
  const RecordedPlayer* shooter = nullptr;
  std::string weapon;
  int place_in_burst = 0;
  double ping_ms = 0;
  std::optional<double> target_ping_ms;
  std::optional<double> range_wu;
};

/// What people did, or what bots did, under one set of conditions. Each breakdown adds up to the total.
class Crowd {
 public:
  void add(const RecordedBullet& bullet);
  void add_kill(const std::string& weapon, double range_wu, double seconds);
  Json json(std::span<const std::string> models) const;

 private:
  struct Bin {
    BulletCounts counts;
    double sum = 0;
    double bullets = 0;
  };
  /// By their lower edges; none for bullets that lack the figure.
  using Bins = std::map<std::optional<int>, Bin>;

  struct Shooter {
    std::string name;  ///< the latest
    BulletCounts counts;
  };

  BulletCounts total_;
  Bins by_range_;
  Bins by_ping_;
  Bins by_target_ping_;
  std::map<std::pair<std::string, std::string>, Shooter> by_player_;  ///< by pseudonym, or else by name
  std::map<std::pair<std::string, int>, ModelCounts> by_place_;
  std::map<std::pair<std::string, int>, std::vector<float>> kill_seconds_;
};

}  // namespace blueline
