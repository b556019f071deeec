#include "server/lab/bot_match.hpp"

#include "server/evidence/stream_blob.hpp"
#include "server/lab/figures.hpp"
#include "server/lab/report.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

MatchSetup arena_match(std::vector<LinkSettings> links, double seconds, std::string_view assignments = "") {
  return {load_map("arena").value(), rules_of("h3", assignments), 12, std::move(links), seconds};
}

TEST_CASE("in a whole match the host's estimate of hits behind cover is within a tenth, and nearly all kills count") {
  for (const LinkSettings& link : {LinkSettings{20}, {100}, {200}, {100, 20, 5}}) {
    const MatchResult result = run_match(arena_match({link}, 150)).value();
    std::uint32_t truth = 0;
    std::uint32_t estimate = 0;
    for (const ModelCounts& model : result.counts.models) {
      truth += model.tally().behind_cover;
      estimate += model.estimated_behind_cover();
    }
    CHECK(truth > 20);
    CHECK(within(estimate, truth, 0.1 * truth));
    CHECK(result.killing_bullets > 100);
    CHECK(percent(static_cast<double>(result.killing_bullets_counted), static_cast<double>(result.killing_bullets)) >=
          90);
    CHECK(result.counts.models[1].tally().denied == 0);
  }
}

TEST_CASE("which compensating model deals the damage does not shift the others' figures beyond their intervals") {
  const BulletCounts usual = run_match(arena_match({{100}}, 150)).value().counts;
  for (const std::string_view active : {"hitreg=h2", "hitreg=guarded"}) {
    const BulletCounts other = run_match(arena_match({{100}}, 150, active)).value().counts;
    for (std::size_t model = 0; model < usual.models.size(); ++model) {
      const Interval a = usual.models[model].wronged().value();
      const Interval b = other.models[model].wronged().value();
      CHECK((a.low <= b.high && b.low <= a.high));
    }
  }
}

TEST_CASE("a recorded match gives the lab's figures again, and its stream gives a new referee the same verdicts") {
  const Scratch scratch;
  MatchSetup setup = arena_match({{20, 10, 2}, {180, 10, 2}, {600, 10, 2}}, 60, "respawn=0.2");
  setup.record = {RecordPlan::When::always, scratch.path / "match.sqlite", 0};
  const MatchResult result = run_match(setup).value();
  REQUIRE((result.clamped > 0 && result.counts.lost_trades > 0 && result.counts.moot > 0));
  const Json report = summarise_matches({{setup.record.path.string()}}).value();
  const Json figures = counts_json(result.counts, model_names());
  for (const char* key : {"models", "moot", "lost_trades"}) CHECK(report["bots"][key] == figures[key]);

  const MatchFile file = MatchFile::open(setup.record.path).value();
  Referee referee;
  std::int64_t id = 0;
  int differences = 0;
  const auto compare = [&](const BulletReport& again) {
    const BulletReport stored = file.bullet(++id);
    differences +=
        stored.seen != again.seen || stored.moot != again.moot || stored.lost_trade != again.lost_trade ? 1 : 0;
    for (std::size_t model = 0; model < again.verdicts.size(); ++model) {
      const auto outcome = [](const Verdict& v) {
        return std::tuple(v.reason, v.hit ? v.hit->seat : -1, v.hit && v.hit->part == Part::head);
      };
      differences += outcome(stored.verdicts[model]) != outcome(again.verdicts[model]) ? 1 : 0;
    }
  };
  read_stream(file, [&](const RefereeTick& tick) {
    referee.observe(tick.world);
    referee.judge(tick.events, {[](const Sentence&) { return false; }, compare, {}});
  });
  CHECK(static_cast<std::uint64_t>(id) ==
        result.counts.models[0].tally().bullets + result.counts.moot + result.counts.lost_trades);
  CHECK(differences == 0);
}

}  // namespace
}  // namespace blueline
