#pragma once

#include "server/stage/console.hpp"
#include "shared/core/text.hpp"
#include "shared/record/match_file.hpp"
#include "tests/support/bout.hpp"

namespace blueline {

/// A host as the server runs it, with its console and its recorder.
struct Evening {
  explicit Evening(const std::string& assignments = "", RecordPlan::When when = RecordPlan::When::always,
                   std::uintmax_t min_free_bytes = 0)
      : bout(rules_of("h3", assignments)),
        tuning(Tuning::open(bout.stage.host().book(), {scratch.path, scratch.path}, "h3",
                            words(assignments + " score_limit=0"))
                   .value()) {
    recorder.emplace(
        bout.stage.host(),
        RecordPlan{when, when == RecordPlan::When::always ? scratch.path / "match.sqlite" : scratch.path / "matches",
                   min_free_bytes});
    const auto note = [this](const std::string& line) { log.push_back(line); };
    console.emplace(bout.stage, house, tuning, maps, *recorder, note, note);
  }

  /// A person who aims at whoever else is there.
  Puppet& join(const std::string& name, float rtt_ms = 100) {
    Puppet& person = bout.join(
        {.name = name, .profile = {.link = {rtt_ms}, .wants_reports = true, .wants_comparison = true}}, std::nullopt);
    person.aims_at = Part::body;
    return person;
  }

  void serve(double seconds) {
    for (int tick = 0; tick < seconds * 60; ++tick) {
      bout.stage.step();
      console->serve();
      // Virtual time must not outrun the disk.
      if (tick % 600 == 599) recorder->wait_until_written();
    }
    recorder->wait_until_written();
  }

  /// Stops recording, and gives the file.
  std::string finish() {
    std::string path = recorder->path().string();
    console.reset();
    recorder.reset();
    return path;
  }

  Scratch scratch;
  Bout bout;
  Tuning tuning;
  HousePlayers house{bout.stage, 1};
  MapDesk maps{bout.stage.host(), scratch.path, "arena"};
  std::vector<std::string> log;
  std::optional<Recorder> recorder;
  std::optional<Console> console;
};

inline std::int64_t ask(const MatchFile& file, const std::string& sql) {
  SQLite::Statement row = file.query(sql);
  REQUIRE(row.executeStep());
  return row.getColumn(0).getInt64();
}

/// A person fires at a strafing dummy for a while.
inline Puppet& skirmish(Evening& evening, const std::string& name = "Ada") {
  Puppet& person = evening.join(name);
  add_dummy(evening.bout.stage, downrange(18), Drill::Kind::strafe, {}, 1);
  evening.serve(2);
  person.intent.fire = true;
  evening.serve(20);
  person.intent.fire = false;
  evening.serve(3);
  return person;
}

}  // namespace blueline
