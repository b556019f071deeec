#include "server/lab/report.hpp"
#include "server/lab/report_page.hpp"
#include "shared/os/files.hpp"
#include "shared/record/replay.hpp"
#include "tests/server/evidence/evening.hpp"

namespace blueline {
namespace {

TEST_CASE("the report's totals equal the live panel's and a direct count in SQL") {
  Evening evening;
  const Counts live = skirmish(evening).player().comparison().current;
  const std::string path = evening.finish();
  const nlohmann::ordered_json report = summarise_matches({{path}}).value();
  const MatchFile file = MatchFile::open(path).value();
  for (std::size_t model = 0; model < models().size(); ++model) {
    const std::string name(models()[model].name);
    const auto count = [&](std::string_view what) {
      return ask(file, fmt::format("SELECT total({}) FROM verdicts WHERE model = '{}' AND NOT moot", what, name));
    };
    const Tally& tally = live.whole_match[model];
    CHECK(tally.bullets > 50);
    const std::array<std::int64_t, 4> counts{tally.bullets, tally.hits, tally.denied, tally.wronged};
    const nlohmann::ordered_json& reported = report["people"]["models"][name];
    CHECK(counts ==
          std::array<std::int64_t, 4>{reported["bullets"], reported["hits"], reported["denied"], reported["wronged"]});
    CHECK(counts == std::array{count("1"), count("hit"), count("seen AND NOT hit"), count("wronged")});
  }
  CHECK(report["bots"]["models"]["h3"]["bullets"] == 0);
  CHECK(report["people"]["time_to_kill"].at(0)["median_s"] > 2.6);
  CHECK(report["people"]["burst"].size() == 3);
  CHECK(report["plans"].at(0)["marks"].size() > 2);
}

TEST_CASE("a replay shows the positions and the verdicts of the match") {
  Evening evening;
  skirmish(evening);
  const History history = evening.bout.stage.game().history();
  Replay replay = Replay::open(evening.finish()).value();
  for (const double ticks_back : {3.0, 200.25, 77.5}) {
    const Moment moment = static_cast<Moment>(history.newest()) - ticks_back;
    REQUIRE(replay.seek(moment).has_value());
    for (int seat = 0; seat < 2; ++seat) {
      CHECK(replay.history().at(moment)[seat].position == history.at(moment)[seat].position);
      CHECK(angle_between_deg(replay.history().at(moment)[seat].facing * kForward,
                              history.at(moment)[seat].facing * kForward) < 0.05F);
    }
  }
  for (std::int64_t id = 1; const BulletReport& live : evening.bout.reports) {
    const BulletReport stored = replay.file().bullet(id++);
    REQUIRE(stored.diagram.has_value() == live.diagram.has_value());
    for (std::size_t model = 0; model < live.verdicts.size() && live.diagram; ++model)
      CHECK(sentence(stored.seen, stored.verdicts[model]) == sentence(live.seen, live.verdicts[model]));
  }
  CHECK(std::ranges::count(replay.events(), ReplayEvent::Kind::kill, &ReplayEvent::kind) ==
        std::ssize(evening.bout.kills));
}

TEST_CASE("the file alone gives back the rules and the map, and a change of bullet speed shows in the replay") {
  Evening evening;
  Puppet& person = evening.join("Ada");
  evening.serve(1);
  person.intent.fire = true;
  evening.serve(2);
  REQUIRE(evening.console->run("set rifle.speed=20").has_value());
  person.player().bookmark();
  evening.serve(2);
  Replay replay = Replay::open(evening.finish()).value();
  CHECK(replay.map()->digest == evening.bout.stage.game().map()->digest);
  const std::vector<Fired> before = replay.advance(2.5).value();
  const std::vector<Fired> after = replay.advance(2.5).value();
  CHECK(before.at(0).flight.bullet().weapon().speed_wu_per_s == 180);
  CHECK(after.back().flight.bullet().weapon().speed_wu_per_s == 20);
  CHECK(*replay.edition().rules == evening.bout.stage.game().rules());
  CHECK(replay.events().back().kind == ReplayEvent::Kind::bookmark);
}

TEST_CASE("by default nothing is recorded for bots, and recording pauses after five minutes without a touch") {
  Evening evening("", RecordPlan::When::while_people_play);
  evening.bout.join({.role = Role::bot}, std::nullopt).intent.fire = true;
  evening.serve(2);
  CHECK(std::filesystem::is_empty(evening.scratch.path));
  Puppet& person = evening.join("Ada");
  person.aims_at.reset();
  evening.bout.stage.remove(*evening.bout.puppets[0].local);
  evening.serve(320);
  CHECK_FALSE(evening.recorder->recording());
  person.intent.turn_deg = {1, 0};
  evening.serve(2);
  CHECK(evening.recorder->recording());
  Replay replay = Replay::open(evening.finish()).value();
  CHECK(within(static_cast<double>(ask(replay.file(), "SELECT sum(ticks) FROM states")) / 60, 302, 1));
  REQUIRE(replay.seek(static_cast<Moment>(replay.first_tick()) + 310 * 60).has_value());
  CHECK(replay.moment() > static_cast<Moment>(replay.first_tick()) + 319 * 60);
}

TEST_CASE("a reader that stalls does not hold up the recording") {
  Evening evening;
  skirmish(evening);
  const MatchFile live = MatchFile::open(evening.recorder->path()).value();
  SQLite::Statement stalled = live.query("SELECT id FROM bullets");
  REQUIRE(stalled.executeStep());
  const auto states = [&] {
    return ask(MatchFile::open(evening.recorder->path()).value(), "SELECT count(*) FROM states");
  };
  const std::int64_t before = states();
  evening.serve(2);
  CHECK(states() == before + 4);
}

TEST_CASE("recording pauses when the disk is nearly full, and says so, while the match goes on") {
  Evening evening("", RecordPlan::When::always, UINTMAX_MAX);
  const Puppet& person = evening.join("Ada");
  for (int second = 0; second < 2; ++second) evening.serve(1);
  CHECK(mentions(evening.log.back(), "less than 1 GB"));
  CHECK(person.player().playing());
  CHECK(mentions(error_of(evening.recorder->finish()), "does not hold the whole match"));
  CHECK(mentions(MatchFile::open(evening.finish())->caveat().value(), "recording paused"));
}

TEST_CASE("recording goes on through a burst of bookmarks, and two trials in one tick") {
  Evening evening;
  evening.join("Ada");
  evening.serve(1);
  for (int i = 0; i < 5000; ++i) evening.recorder->save({"bookmarks", {1, 1}});
  for (const char* line : {"trial presets", "trial stop", "trial registration"})
    REQUIRE(evening.console->run(line).has_value());
  for (int second = 0; second < 2; ++second) evening.serve(1);
  CHECK(evening.recorder->recording());
  CHECK(evening.recorder->finish().has_value());
  const MatchFile file = MatchFile::open(evening.finish()).value();
  CHECK(ask(file, "SELECT count(*) FROM bookmarks") == 5000);
  CHECK(ask(file, "SELECT count(*) FROM trials") == 2);
}

TEST_CASE("a guest is told once that the match is recorded, and only if it is") {
  for (const RecordPlan::When when : {RecordPlan::When::while_people_play, RecordPlan::When::never}) {
    Evening evening("", when);
    const Puppet& person = evening.join("Ada");
    evening.serve(10);
    const auto tells = [](const Notice& notice) { return mentions(notice.text, "records this match"); };
    CHECK(std::ranges::count_if(person.all<Notice>(), tells) == (when == RecordPlan::When::never ? 0 : 1));
  }
}

TEST_CASE("a report counts a match once, however many copies of it are given") {
  Evening evening;
  skirmish(evening, "Ada");
  const std::string path = evening.finish();
  const std::string copy = evening.scratch.write("copy.sqlite", evening.scratch.read("match.sqlite")).string();
  CHECK(summarise_matches(std::vector{path, path, copy}).value() == summarise_matches({{path}}).value());
  CHECK(summarise_matches(std::vector<std::string>{path, BLUELINE_SOURCE "/tests/fixtures/match-1.sqlite"})
            .value()["files"]
            .size() == 2);
}

TEST_CASE("two hosts that started in the same second, and began alike, are two matches") {
  std::array<Evening, 2> evenings{Evening(), Evening()};
  std::vector<std::string> paths;
  for (Evening& evening : evenings) {
    evening.serve(1);
    skirmish(evening, paths.empty() ? "Ada" : "Cy");
    paths.push_back(evening.finish());
    SQLite::Database(paths.back(), SQLite::OPEN_READWRITE).exec("UPDATE host SET started_utc = '2027-01-01 20:00:00'");
  }
  CHECK(summarise_matches(paths).value()["files"].size() == 2);
}

TEST_CASE("a player named like a script tag, a formula or SQL stays text") {
  const std::string name = "=1+1\",</script>');DROP TABLE bullets;--";
  Evening evening;
  skirmish(evening, name);
  const std::string path = evening.finish();
  const nlohmann::ordered_json report = summarise_matches({{path}}).value();
  CHECK(report["people"]["by_player"].at(0)["key"] == name);
  CHECK_FALSE(mentions(report_page("report", report.dump()), "</script>');"));

  const auto exported = [&](ExportFormat format) {
    std::filesystem::remove(evening.scratch.path / "out");
    const OpenFile out = create_file(evening.scratch.path / "out").value();
    REQUIRE(export_bullets(path, format, out.get()).has_value());
    return evening.scratch.read("out");
  };
  const std::string csv = exported(ExportFormat::csv);
  CHECK(mentions(csv, R"(,"'=1+1"",</script>)"));
  CHECK(std::ranges::count(csv, '\n') == std::ssize(evening.bout.reports) + 1);
  const std::string lines = exported(ExportFormat::json_lines);
  CHECK(nlohmann::json::parse(lines.substr(0, lines.find('\n')))["shooter"] == name);
}

TEST_CASE("a truncated, foreign or newer file gets a clear message and is left untouched") {
  const Scratch scratch;
  const std::string good = read_file(BLUELINE_SOURCE "/tests/fixtures/match-1.sqlite", 1 << 20).value();
  for (const auto& [content, complaint] :
       {std::pair(good.substr(0, good.size() - 100), "cut short"),
        std::pair(std::string("notes"), "not a Blueline match file"),
        std::pair(std::string(good).replace(68, 4, "GPKG"), "not a Blueline match file"),
        std::pair(std::string(good).replace(63, 1, "\3"), "update Blueline"),
        std::pair(good.substr(0, 4096) + std::string(good.size() - 4096, 'x'), "damaged")}) {
    const std::string path = (scratch.write("match.sqlite", content)).string();
    CHECK(mentions(error_of(Replay::open(path)), complaint));
    CHECK(mentions(error_of(summarise_matches({{path}})), complaint));
    CHECK(scratch.read("match.sqlite") == content);
  }
}

TEST_CASE("a match file of version 1 opens whole") {
  const std::string path = BLUELINE_SOURCE "/tests/fixtures/match-1.sqlite";
  Replay replay = Replay::open(path).value();
  CHECK(replay.map()->title() == "duel");
  std::int64_t tracers = 0;
  while (replay.moment() < static_cast<Moment>(replay.last_tick())) tracers += std::ssize(replay.advance(0.1).value());
  CHECK(tracers >= ask(replay.file(), "SELECT count(*) FROM bullets"));

  const auto kill = std::ranges::find(replay.events(), ReplayEvent::Kind::kill, &ReplayEvent::kind);
  const BulletReport bullet = replay.file().bullet(kill->bullet);
  REQUIRE(replay.seek(static_cast<Moment>(kill->tick)).has_value());
  CHECK(glm::distance(replay.history().at(replay.moment())[bullet.target.value()].position,
                      bullet.diagram.value().on_host.position) < 0.1F);
  CHECK(within(std::abs(bullet.diagram->on_host.position.x), 2, 0.01));
  CHECK(summarise_matches({{path}}).value()["trials"].at(0)["voters"].size() == 1);
}

}  // namespace
}  // namespace blueline
