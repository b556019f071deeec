#include "server/lab/report_page.hpp"
#include "server/lab/sweep.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

DuelSetup duel(std::string_view scenario, float range_wu, LinkSettings link, std::uint64_t bullets = 2000) {
  const Scenario& found = *std::ranges::find(kScenarios, scenario, &Scenario::name);
  return {found, book().assign(book().defaults(), scenario_assignments(found)).value(), range_wu, link, link, bullets};
}

struct Outcome {
  explicit Outcome(const DuelSetup& setup) : result(run_duel(setup).value()) {}
  const Tally& operator[](std::string_view model) const {
    return result.counts.models.at(std::ranges::find(models(), model, &Model::name) - models().begin()).tally();
  }
  double denied(std::string_view model) const {
    REQUIRE((*this)[model].seen > (*this)[model].bullets / 2);
    return percent((*this)[model].denied, (*this)[model].seen);
  }
  std::vector<Tally> tallies() const {
    std::vector<Tally> all;
    std::ranges::transform(result.counts.models, std::back_inserter(all), &ModelCounts::tally);
    return all;
  }

  DuelResult result;
};

TEST_CASE("steady: h3 denies under 1% up to 200 ms, and none over 90%") {
  for (const float rtt_ms : {0, 100, 200}) {
    const Outcome steady(duel("steady", 18, {rtt_ms}));
    CHECK(steady.denied("h3") < 1);
    if (rtt_ms > 0) CHECK(steady.denied("none") > 90);
  }
}

TEST_CASE("strafe: h2, rewind and guarded deny under 0.5%, and under 2% on a bad link") {
  const Outcome clean(duel("strafe", 18, {100}));
  const Outcome rough(duel("strafe", 18, {100, 20, 5}));
  for (const std::string_view model : {"h2", "rewind", "guarded"}) {
    CHECK(clean.denied(model) < 0.5);
    CHECK(rough.denied(model) < 2);
  }
}

TEST_CASE("strafe: h3 denies about 29%, and more with range and latency") {
  const double usual = Outcome(duel("strafe", 18, {100})).denied("h3");
  CHECK(within(usual, 29, 5));
  CHECK(Outcome(duel("strafe", 5, {100})).denied("h3") == 0);
  CHECK(Outcome(duel("strafe", 30, {100})).denied("h3") > usual + 10);
  CHECK(Outcome(duel("strafe", 18, {0})).denied("h3") < usual - 15);
  CHECK(Outcome(duel("strafe", 18, {200})).denied("h3") > usual + 10);
}

TEST_CASE("cover: the host's estimate of hits behind cover is within a tenth of the victim's own word") {
  for (const float rtt_ms : {20, 100, 200}) {
    const Outcome cover(duel("cover", 18, {rtt_ms}));
    CHECK(within(cover.result.victim_rtt.ms(), rtt_ms, 1));
    for (const ModelCounts& model : cover.result.counts.models)
      CHECK(within(model.estimated_behind_cover(), model.tally().behind_cover, 0.1 * model.tally().behind_cover));
    CHECK(cover["h2"].behind_cover > 100);
  }
}

TEST_CASE("cover: guarded protects a lagged victim only as far as its look-ahead, and wrongs as many as rewind") {
  DuelSetup setup = duel("cover", 18, {200});
  const Outcome usual(setup);
  CHECK(percent(usual["guarded"].behind_cover, usual["guarded"].hits) > 15);
  CHECK(within(usual["guarded"].wronged, usual["rewind"].wronged, 0.05 * usual["rewind"].wronged));
  setup.rules.guarded_look_ahead_s = 0.3F;
  CHECK(Outcome(setup)["guarded"].behind_cover * 4 < usual["guarded"].behind_cover);
}

TEST_CASE("cover: for a victim at 20 ms guarded has 95% fewer hits behind cover than h2, and a third of h3's denials") {
  DuelSetup setup = duel("cover", 18, {100}, 6000);
  setup.victim_link = {20};
  const Outcome cover(setup);
  CHECK(cover["h2"].behind_cover > 300);
  CHECK(cover["guarded"].behind_cover * 20 <= cover["h2"].behind_cover);
  CHECK(cover["guarded"].denied * 3 <= cover["h3"].denied);
}

TEST_CASE("the same seed gives the same output, on any number of threads, and another seed another") {
  DuelSetup setup = duel("ship", 18, {100, 20, 5}, 300);
  const std::vector<Tally> first = Outcome(setup).tallies();
  const std::vector<DuelResult> in_parallel = run_duels({{setup, setup}}, [](std::size_t) {}).value();
  for (const DuelResult& again : in_parallel) CHECK(again.counts.models[2].tally() == first[2]);
  ++setup.seed;
  CHECK(Outcome(setup).tallies() != first);
}

TEST_CASE("where damage changes nothing, each model's shadow verdicts equal its verdicts when active") {
  DuelSetup setup = duel("cover", 18, {100}, 400);
  const std::vector<Tally> under_h3 = Outcome(setup).tallies();
  for (setup.rules.hitreg = 0; setup.rules.hitreg < std::ssize(models()); ++setup.rules.hitreg)
    CHECK(Outcome(setup).tallies() == under_h3);
}

TEST_CASE("real UDP through the impaired link agrees with virtual time") {
  DuelSetup setup = duel("strafe", 18, {100, 10, 2}, 4000);
  setup.rules = book().assign(setup.rules, {{"rifle.burst=1", "rifle.cycle=0.05", "rifle.magazine=999"}}).value();
  const Outcome simulated(setup);
  setup.bullets = 300;
  setup.over_udp = true;
  const Outcome real(setup);
  // The 300 bullets meet about 45 legs of the strafe, for a standard error of about 4 points.
  CHECK(within(real.denied("h3"), simulated.denied("h3"), 13));
  CHECK(within(real.denied("none"), simulated.denied("none"), 13));
  CHECK(real.denied("h2") < 2);
}

TEST_CASE("swipe: h3 differs from h2 only beyond instant reach") {
  CHECK(Outcome(duel("swipe", 18, {200}, 200)).denied("h3") == 0);
  CHECK(Outcome(duel("swipe", 100, {200}, 200)).denied("h3") > 10);
}

TEST_CASE("peek: every model fights duels, and the lagged player does better peeking than holding") {
  DuelSetup setup = duel("peek", 18, {150}, 150);
  setup.victim_link = {};
  const Outcome peek(setup);
  REQUIRE(peek.result.peeks.size() == models().size());
  for (const PeekScores& model : peek.result.peeks) {
    CHECK(model.peeking.duels() == model.holding.duels());
    CHECK(model.peeking.won > model.holding.won);
  }
}

TEST_CASE("an impossible range is refused with the valid ones") {
  CHECK(mentions(error_of(run_duel(duel("strafe", 61, {}))), "from 1 to 60 wu"));
}

TEST_CASE("data in a report page stays data, and a page replaces only another page") {
  const std::string page = report_page("sweep", R"({"command":"</script><b>"})");
  CHECK_FALSE(mentions(page, "</script><b>"));
  const Scratch scratch;
  CHECK(check_report_path(scratch.write("old.html", page)).has_value());
  CHECK_FALSE(check_report_path(scratch.write("notes.html", "<p>mine</p>")).has_value());
}

}  // namespace
}  // namespace blueline
