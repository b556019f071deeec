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

std::optional<Interval> ModelCounts::of_seen(const ClusteredShare& share) const {
  if (total_.seen == 0) return std::nullopt;
  const Interval of_both = *share.interval();
  const double scale = 1 + static_cast<double>(total_.phantom) / total_.seen;
  return Interval{of_both.value * scale, of_both.low * scale, of_both.high * scale};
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
