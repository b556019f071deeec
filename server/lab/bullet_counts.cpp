#include "server/lab/bullet_counts.hpp"

namespace blueline {

void ModelCounts::add(bool seen, const Verdict& verdict, Cluster cluster) {
  // Bullets are reported a little out of order. One that is late stays with the open cluster.
  if (cluster > cluster_) {
    shares_ = closed();
    open_ = {};
    cluster_ = cluster;
  }
  open_.add(seen, verdict);
  total_.add(seen, verdict);
  estimated_behind_cover_ += verdict.estimated_behind_cover ? 1 : 0;
}

ModelCounts::Shares ModelCounts::closed() const {
  Shares shares = shares_;
  shares.wronged.add_cluster(open_.wronged, open_.seen + open_.phantom);
  shares.denied.add_cluster(open_.denied, open_.seen);
  shares.phantom.add_cluster(open_.phantom, open_.seen + open_.phantom);
  shares.behind_cover.add_cluster(open_.behind_cover, open_.hits);
  shares.hit.add_cluster(open_.hits, open_.bullets);
  return shares;
}

std::optional<Interval> ModelCounts::phantom() const {
  if (total_.seen == 0) return std::nullopt;
  const Interval share = *closed().phantom.interval();
  if (total_.phantom == 0) return share;
  // With very few bullets there is no upper end to speak of.
  constexpr double kMostOdds = 10;
  const auto odds = [](double part) { return part / (1 - part); };
  const double high =
      share.high < kMostOdds / (1 + kMostOdds) ? odds(share.high) : std::max(kMostOdds, odds(share.value));
  return Interval{odds(share.value), odds(share.low), high};
}

std::optional<Interval> ModelCounts::wronged() const {
  if (total_.seen == 0) return std::nullopt;
  const Interval share = *closed().wronged.interval();
  if (total_.phantom == 0) return share;
  // Seen and phantoms together are 1 + phantom() times the seen.
  const Interval phantoms = *phantom();
  return Interval{share.value * (1 + phantoms.value), share.low * (1 + phantoms.low), share.high * (1 + phantoms.high)};
}

void BulletCounts::add(const BulletReport& report, Cluster cluster) {
  models.resize(report.verdicts.size());
  moot += report.moot ? 1 : 0;
  lost_trades += report.lost_trade ? 1 : 0;
  if (!report.counts()) return;
  for (std::size_t model = 0; model < models.size(); ++model)
    models[model].add(report.seen, report.verdicts[model], cluster);
}

}  // namespace blueline
