#include "server/lab/statistics.hpp"

#include <algorithm>
#include <vector>

#include "shared/core/random.hpp"

namespace blueline {
namespace {

constexpr double kNormal95 = 1.959964;
constexpr double kLevel = 0.05;
/// Fewer clusters than this say too little about how they differ.
constexpr double kFewestClusters = 4;
/// Where nothing was counted, there is no spread to go by. Things are then taken to come in bursts of this many.
constexpr double kAssumedBurst = 3;
/// Up to this many pairs, every way round is tried. Beyond it, as many ways are drawn.
constexpr std::size_t kExactPairs = 14;

/// Student's t at 97.5%, by the Cornish-Fisher expansion; within 1% from three degrees of freedom up.
double student_95(double degrees) {
  return kNormal95 + (2.372272 + (2.822499 + 2.555850 / degrees) / degrees) / degrees;
}

/// The shares p for which `seen` is within `reach` * sqrt(p), so that a rare thing gets a lopsided interval.
Interval score_interval(double seen, double reach_squared) {
  const double middle = seen + reach_squared / 2;
  const double half = std::sqrt(seen * reach_squared + reach_squared * reach_squared / 4);
  return {seen, std::max(0.0, middle - half), middle + half};
}

/// The p-value of the hypothesis that the share for A is `share`.
double sign_flip_p(std::span<const PairVotes> pairs, double share) {
  std::vector<double> excess;
  double observed = 0;
  for (const PairVotes& pair : pairs)
    observed += excess.emplace_back(pair.a + pair.neither / 2.0 - share * (pair.a + pair.b + pair.neither));
  constexpr double kTie = 1e-9;
  const std::uint64_t ways = std::uint64_t{1} << std::min(pairs.size(), kExactPairs);
  Random random(1);
  std::uint64_t as_far = 0;
  for (std::uint64_t way = 0; way < ways; ++way) {
    // The first way is the one that happened.
    const std::uint64_t flips = pairs.size() <= kExactPairs || way == 0 ? way : random.bits();
    double sum = 0;
    for (std::size_t i = 0; i < excess.size(); ++i) sum += (flips >> i % 64 & 1) != 0 ? -excess[i] : excess[i];
    as_far += std::abs(sum) >= std::abs(observed) - kTie ? 1 : 0;
  }
  return static_cast<double>(as_far) / static_cast<double>(ways);
}

/// The furthest share from `accepted`, towards `limit`, that the test does not reject.
double furthest_accepted(std::span<const PairVotes> pairs, double accepted, double limit) {
  constexpr int kHalvings = 12;
  if (sign_flip_p(pairs, limit) > kLevel) return limit;
  for (int step = 0; step < kHalvings; ++step) {
    const double middle = (accepted + limit) / 2;
    (sign_flip_p(pairs, middle) > kLevel ? accepted : limit) = middle;
  }
  return accepted;
}

}  // namespace

void ClusteredShare::add_cluster(double part, double whole) {
  if (part == 0 && whole == 0) return;
  ++clusters_;
  part_ += part;
  whole_ += whole;
  part_squares_ += part * part;
  whole_squares_ += whole * whole;
  products_ += part * whole;
}

// The variance of a ratio of sums is that of the residuals, part - share * whole. Dividing it by what independent rare
// events would give leaves the dispersion, which widens a score interval. A share over a half is treated by its
// complement, which is then the rare thing.
std::optional<Interval> ClusteredShare::interval() const {
  if (whole_ == 0) return std::nullopt;
  const double share = part_ / whole_;
  const bool mirrored = share > 0.5;
  const double rare = mirrored ? 1 - share : share;

  double dispersion = std::max(kAssumedBurst, whole_ / clusters_);
  double quantile = kNormal95;
  if (clusters_ >= kFewestClusters && rare == 0) {
    dispersion = kAssumedBurst;
  } else if (clusters_ >= kFewestClusters) {
    const double residual_squares = part_squares_ - 2 * share * products_ + share * share * whole_squares_;
    dispersion = std::max(residual_squares * clusters_ / (clusters_ - 1) / (rare * whole_), 1 - rare);
    quantile = student_95(clusters_ - 1);
  }
  Interval result = score_interval(rare, quantile * quantile * dispersion / whole_);
  result.high = std::min(result.high, 1.0);
  return mirrored ? Interval{share, 1 - result.high, 1 - result.low} : result;
}

std::optional<Interval> binomial_share(double successes, double trials) {
  if (trials == 0) return std::nullopt;
  const double share = successes / trials;
  const double pull = kNormal95 * kNormal95 / trials;
  const double middle = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(share * (1 - share) * pull + pull * pull / 4) / (1 + pull);
  return Interval{share, std::max(0.0, middle - half), std::min(1.0, middle + half)};
}

Preference judge_preference(std::span<const PairVotes> pairs) {
  double for_a = 0;
  double votes = 0;
  for (const PairVotes& pair : pairs) {
    for_a += pair.a + pair.neither / 2.0;
    votes += pair.a + pair.b + pair.neither;
  }
  if (votes == 0) return {};
  const double share = for_a / votes;
  Preference result{.p_value = sign_flip_p(pairs, 0.5),
                    .for_a = Interval{share, furthest_accepted(pairs, share, 0), furthest_accepted(pairs, share, 1)}};
  if (result.p_value <= kLevel) {
    result.verdict = share > 0.5 ? Preference::Verdict::a : Preference::Verdict::b;
  } else if (pairs.size() >= kFewestPairs) {
    result.verdict = Preference::Verdict::unclear;
  }
  return result;
}

}  // namespace blueline
