#pragma once

#include "server/lab/statistics.hpp"
#include "shared/protocol/verdict.hpp"

namespace blueline {

/// Bullets that are fired in the same stretch of play form a cluster. A later stretch has a higher number.
using Cluster = std::int64_t;
inline constexpr Tick kClusterS = 5;
inline Cluster cluster_of(Tick fired, int tick_hz) { return fired / (kClusterS * tick_hz); }

/// One model's counts, with their intervals.
class ModelCounts {
 public:
  void add(bool seen, const Verdict& verdict, Cluster cluster);

  const Tally& tally() const { return total_; }
  /// What the host's estimate made of `tally().behind_cover`.
  std::uint32_t estimated_behind_cover() const { return estimated_behind_cover_; }

  /// Of seen. Phantoms are not among those, so the shares that hold them can pass 1.
  std::optional<Interval> wronged() const;
  std::optional<Interval> denied() const { return closed().denied.interval(); }
  std::optional<Interval> phantom() const;
  /// Of hits.
  std::optional<Interval> behind_cover() const { return closed().behind_cover.interval(); }
  /// Of bullets.
  std::optional<Interval> hit() const { return closed().hit.interval(); }

 private:
  struct Shares {
    ClusteredShare wronged;  ///< of the seen and the phantoms together, as is `phantom`
    ClusteredShare denied;
    ClusteredShare phantom;
    ClusteredShare behind_cover;
    ClusteredShare hit;
  };

  /// The shares with the open cluster in them.
  Shares closed() const;

  Tally total_;
  std::uint32_t estimated_behind_cover_ = 0;
  Cluster cluster_ = 0;
  Tally open_;
  Shares shares_;
};

/// Every model's counts on the same bullets, and the bullets that those leave out.
struct BulletCounts {
  std::vector<ModelCounts> models;
  std::uint64_t moot = 0;
  std::uint64_t lost_trades = 0;

  void add(const BulletReport& report, Cluster cluster);
};

}  // namespace blueline
