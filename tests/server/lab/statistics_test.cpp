#include "server/lab/statistics.hpp"

#include "server/lab/bullet_counts.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

using Verdicts = Preference::Verdict;

/// Voters who prefer A with this chance, unless they go with the round that came second, or with something that
/// happened to all of them in that pair. The order is balanced, as a trial's is.
struct Electorate {
  int voters = 1;
  int pairs = 6;
  float for_a = 0.5F;
  float recency = 0;
  float herding = 0;
  float neither = 0;

  Verdicts vote(Random& random) const {
    std::vector<PairVotes> all(pairs);
    for (bool a_is_second = false; PairVotes & pair : all) {
      const bool event_favours_a = random.chance(0.5F);
      for (int voter = 0; voter < voters; ++voter) {
        bool a = random.chance(for_a);
        if (random.chance(herding)) a = event_favours_a;
        if (random.chance(recency)) a = a_is_second;
        ++(random.chance(neither) ? pair.neither : a ? pair.a : pair.b);
      }
      a_is_second = !a_is_second;
    }
    return judge_preference(all).verdict;
  }

  double share_decided(int trials) const {
    Random random(voters * 100 + pairs);
    int decided = 0;
    for (int trial = 0; trial < trials; ++trial) {
      const Verdicts verdict = vote(random);
      decided += verdict == Verdicts::a || verdict == Verdicts::b ? 1 : 0;
    }
    return static_cast<double>(decided) / trials;
  }
};

TEST_CASE("where the sides feel alike, at most one trial in twenty names a winner") {
  for (const int voters : {1, 2, 3, 5, 12}) {
    for (const Electorate& habits :
         {Electorate{}, Electorate{.recency = 0.4F}, Electorate{.herding = 0.8F}, Electorate{.neither = 0.3F}}) {
      Electorate electorate = habits;
      electorate.voters = voters;
      CHECK(electorate.share_decided(2000) <= 0.05);
    }
  }
  CHECK(Electorate{.voters = 3, .pairs = 8}.share_decided(2000) <= 0.05);
}

TEST_CASE("any number of voters can reach a verdict, and a null result is told from too few pairs") {
  for (const int voters : {1, 2, 3, 4, 5, 6}) {
    CHECK(judge_preference(std::vector(6, PairVotes{.a = voters})).verdict == Verdicts::a);
    CHECK(judge_preference(std::vector(5, PairVotes{.a = voters})).verdict == Verdicts::too_few);
  }
  CHECK(Electorate{.voters = 4, .pairs = 8, .for_a = 0.85F}.share_decided(500) > 0.85);
  CHECK(judge_preference(std::vector(6, PairVotes{.b = 2})).p_value == 2.0 / 64);
  CHECK(judge_preference(std::vector(40, PairVotes{.a = 1, .b = 3})).verdict == Verdicts::b);
  CHECK(judge_preference({}).verdict == Verdicts::too_few);

  const Preference split = judge_preference({{{2, 1}, {1, 2}, {3, 0}, {0, 3}, {1, 1, 1}, {2, 1}, {1, 2}}});
  CHECK(split.verdict == Verdicts::unclear);
  CHECK((split.for_a->value == 0.5 && split.for_a->low > 0.1 && split.for_a->low < 0.4 && split.for_a->high > 0.6));
}

TEST_CASE("an interval holds the true share about 95 times in 100, however strongly bullets cluster") {
  for (const float truth : {0.03F, 0.3F, 0.9F}) {
    for (const int together : {1, 3, 10}) {
      Random random(together);
      constexpr int kRuns = 10000;
      int held = 0;
      for (int run = 0; run < kRuns; ++run) {
        ClusteredShare share;
        for (int cluster = 0; cluster < 30; ++cluster) {
          const auto fights = static_cast<int>(1 + random.below(16));
          int part = 0;
          for (int fight = 0; fight < fights; ++fight) part += random.chance(truth) ? together : 0;
          share.add_cluster(part, fights * together);
        }
        const Interval interval = share.interval().value();
        held += interval.low <= truth && truth <= interval.high ? 1 : 0;
      }
      CAPTURE(truth);
      CAPTURE(together);
      CAPTURE(held);
      CHECK(within(held, 0.96 * kRuns, 0.03 * kRuns));
    }
  }
}

TEST_CASE("the intervals of wronged and phantom hold the truth also where phantoms are as many as hits seen") {
  Random random(1);
  constexpr int kRuns = 1000;
  int wronged_held = 0;
  int phantom_held = 0;
  for (int run = 0; run < kRuns; ++run) {
    ModelCounts counts;
    for (int bullet = 0; bullet < 200; ++bullet) {
      const bool seen = random.chance(0.5F);
      counts.add(seen, {.hit = !seen || random.chance(0.5F) ? std::optional(Hit{}) : std::nullopt}, bullet / 10);
    }
    wronged_held += counts.wronged()->low <= 1.5 && 1.5 <= counts.wronged()->high ? 1 : 0;
    phantom_held += counts.phantom()->low <= 1 && 1 <= counts.phantom()->high ? 1 : 0;
  }
  CHECK(wronged_held >= 0.94 * kRuns);
  CHECK(phantom_held >= 0.94 * kRuns);
}

TEST_CASE("none of many is not certain, and Wilson's interval has its textbook ends") {
  ClusteredShare never;
  for (int cluster = 0; cluster < 10; ++cluster) never.add_cluster(0, 30);
  CHECK(within(never.interval()->high, 0.038, 0.001));
  CHECK_FALSE(ClusteredShare().interval().has_value());
  CHECK(within(binomial_share(8, 10)->low, 0.490, 0.001));
  CHECK(within(binomial_share(8, 10)->high, 0.943, 0.001));
}

}  // namespace
}  // namespace blueline
