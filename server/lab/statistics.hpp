#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace blueline {

/// A share, and the ends of its 95% interval.
struct Interval {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// One count as a share of another, where observations come in clusters that tend to go the same way: the bullets of a
/// fight meet the same motion and the same wall. The interval comes from how much the clusters differ.
class ClusteredShare {
 public:
  /// The part must be among the whole.
  void add_cluster(double part, double whole);
  /// Nothing if the whole is 0.
  std::optional<Interval> interval() const;

 private:
  double clusters_ = 0;
  double part_ = 0;
  double whole_ = 0;
  double part_squares_ = 0;
  double whole_squares_ = 0;
  double products_ = 0;
};

/// The share of independent trials that succeeded, with Wilson's interval.
std::optional<Interval> binomial_share(double successes, double trials);

/// The votes that were cast after one pair of a blind trial.
struct PairVotes {
  int a = 0;
  int b = 0;
  int neither = 0;
};

struct Preference {
  enum class Verdict { a, b, unclear, too_few };

  Verdict verdict = Verdict::too_few;
  double p_value = 1;
  std::optional<Interval> for_a;  ///< a vote for neither counts half
};

/// The fewest pairs with votes from which a preference can be told.
inline constexpr std::size_t kFewestPairs = 6;

/// What these voters preferred. All of them played the same rounds in the same order, so chance acts on whole pairs: if
/// the sides felt alike, each pair's votes were as likely to have fallen the other way round. The p-value is the share
/// of those ways that lean as far, and the interval holds every share that the same test would not reject.
Preference judge_preference(std::span<const PairVotes> pairs);

}  // namespace blueline
