#include "server/lab/report.hpp"

#include "server/evidence/stream_blob.hpp"
#include "server/lab/figures.hpp"
#include "shared/os/files.hpp"
#include "shared/record/replay.hpp"
#include "tests/server/evidence/evening.hpp"

namespace blueline {
namespace {

const std::string kFormat1 = BLUELINE_SOURCE "/tests/fixtures/match-1.sqlite";

std::int64_t fired(const Json& counts) {
  return counts["models"]["h3"]["bullets"].get<std::int64_t>() + counts["moot"].get<std::int64_t>() +
         counts["lost_trades"].get<std::int64_t>();
}

std::int64_t lines_exported(const Scratch& scratch, const std::filesystem::path& match) {
  std::filesystem::remove(scratch.path / "out");
  REQUIRE(export_bullets(match.string(), ExportFormat::json_lines, create_file(scratch.path / "out").value().get())
              .has_value());
  return std::ranges::count(scratch.read("out"), '\n');
}

TEST_CASE("bullets that were fired under different rules, or on different sides of a trial, are summed only if asked") {
  Evening evening;
  Puppet& ada = skirmish(evening);
  ada.intent.fire = true;
  for (const char* line : {"set rifle.speed=90", "set score_limit=500", "set rifle.speed=180",
                           "trial h3 rtt=50 vs h3 rtt=150 pairs=1 seconds=3"}) {
    REQUIRE(evening.console->run(line).has_value());
    evening.serve(6);
  }
  evening.serve(8);
  const std::string path = evening.finish();
  const Json apart = summarise_matches({{path}}).value();
  REQUIRE(apart["conditions"].size() == 4);
  CHECK_FALSE(apart.contains("people"));
  CHECK(apart["conditions"][1]["rules"][0] == "h3 with rifle.speed=90");
  std::int64_t sum = 0;
  for (const Json& conditions : apart["conditions"]) {
    sum += fired(conditions["people"]);
    if (conditions["trial_side"] == "h3 rtt=150") CHECK(conditions["links"].dump() == R"(["150 ms"])");
  }
  CHECK(fired(summarise_matches({{path}}, {.pool = true}).value()["people"]) == sum);
  const MatchFile file = MatchFile::open(path).value();
  CHECK(ask(file, "SELECT count(*) FROM bullets") == sum);
  CHECK(ask(file, "SELECT count(DISTINCT round || side) FROM bullets WHERE pair = 1") == 2);
}

TEST_CASE("every breakdown adds up to its total, with shots at nobody, refused ones and those beyond max_lag") {
  Evening evening;
  Puppet& ada = skirmish(evening);
  ada.player().profile().link.rtt_ms = 600;
  ada.intent.fire = true;
  evening.serve(8);
  ada.tamper = on_shots([](WeaponUse& use) { use.deed.at -= 60; });
  evening.serve(4);
  ada.tamper = {};
  ada.aims_at.reset();
  ada.intent.turn_deg = {3, 0};
  evening.serve(8);
  const Json people = summarise_matches({{evening.finish()}}).value()["people"];
  CHECK(people["by_range"][0]["key"].is_null());
  for (const char* breakdown : {"by_range", "by_ping", "by_target_ping", "by_player"}) {
    for (const char* count : {"bullets", "seen", "denied", "wronged"}) {
      int sum = 0;
      for (const Json& row : people[breakdown]) sum += row["models"]["h2"][count].get<int>();
      CHECK(sum == people["models"]["h2"][count]);
    }
  }
  CHECK(people["by_range"][0]["models"]["h2"]["denied"] == 0);
  CHECK(people["models"]["h2"]["denied"] > 10);
}

TEST_CASE("people are told apart by identity and not by name, within a file and across files") {
  std::array<Evening, 2> evenings{Evening(), Evening()};
  std::vector<std::string> paths;
  for (Evening& evening : evenings) {
    // Each time, the one who comes first is "Player".
    for (const char* secret : {"one", "other", "one"}) {
      Puppet& person = evening.bout.join({.identity = digest_of(secret)}, std::nullopt);
      evening.serve(1);
      evening.bout.shoot(person, 0);
      evening.serve(3);
      evening.bout.stage.remove(*person.local);
    }
    paths.push_back(evening.finish());
  }
  const Json players = summarise_matches(paths).value()["people"]["by_player"];
  REQUIRE(players.size() == 2);
  CHECK(players[0]["key"] == players[1]["key"]);
  CHECK(std::set{fired(players[0]), fired(players[1])} == std::set<std::int64_t>{6, 12});
}

TEST_CASE("the host's, the client's and the file's totals agree") {
  Evening evening("respawn=0.5");
  std::array<Puppet*, 2> people{};
  for (const int i : {0, 1}) {
    people[i] = &evening.bout.join(i == 0 ? kFiringPoint : downrange(15), {150});
    people[i]->aims_at = Part::body;
    people[i]->intent.fire = true;
  }
  evening.serve(60);
  for (Puppet* person : people) person->intent.fire = false;
  evening.serve(3);
  std::array<std::uint64_t, 4> clients{};
  for (const Puppet* person : people) {
    const OwnCounts& counts = person->self().gunner().counts();
    clients = {clients[0] + person->self().gunner().bullets_fired(), clients[1] + counts.by_model[2].hits,
               clients[2] + counts.moot, clients[3] + counts.lost_trades};
  }
  const GameTotals host = evening.bout.stage.game().totals();
  const Json file = summarise_matches({{evening.finish()}}).value()["people"];
  CHECK((host.kills > 5 && host.moot > 0 && host.settled == host.bullets));
  CHECK(clients == std::array{host.bullets, host.hits, host.moot, host.lost_trades});
  CHECK(clients == std::array<std::uint64_t, 4>{static_cast<std::uint64_t>(fired(file)), file["models"]["h3"]["hits"],
                                                file["moot"], file["lost_trades"]});
}

TEST_CASE("a client that is slow to start records no ping but its link's") {
  Evening evening;
  Puppet& slow = evening.join("Ada");
  slow.intent.fire = true;
  slow.local->frame_s = 0.3;
  evening.serve(0.6);
  slow.local->frame_s = 1.0 / 60;
  evening.serve(4);
  const MatchFile file = MatchFile::open(evening.finish()).value();
  CHECK(ask(file, "SELECT min(ping_ms) FROM bullets") >= 98);
  CHECK(ask(file, "SELECT max(ping_ms) FROM bullets") <= 102);
}

TEST_CASE("a bullet that kills someone other than its target is replayed, and stored, with its real victim") {
  Evening evening("spread_scale=0 autoaim=false rifle.damage=500 rifle.burst=1 hitreg=none");
  Puppet& shooter =
      evening.bout.join({.name = "Ada", .profile = {.link = {300}}}, Reservation{Role::person, kFiringPoint});
  evening.bout.join({.name = "Target"}, Reservation{Role::person, downrange(6)});
  Puppet& passer = evening.bout.join({.name = "Passer"}, Reservation{Role::person, Spawn{{3, 2, 0.01F}, 180}});
  evening.serve(3);
  passer.intent.move = kLeft;
  // On Ada's screen the passer is still 0.7 wu from the line of fire when, on the host, they are on it.
  shooter.script = [&](const Presence& self, Intent& intent) {
    intent.fire = self.scene()[passer.self().seat()].position.y < 0.72F && self.gunner().bullets_fired() == 0;
  };
  evening.serve(3);
  const Replay replay = Replay::open(evening.finish()).value();
  REQUIRE(replay.events().size() == 1);
  const ReplayEvent& kill = replay.events()[0];
  CHECK(replay.file().player(kill.other).name == "Passer");
  CHECK(replay.file().player(replay.file().target(kill.bullet)).name == "Target");
  CHECK(ask(replay.file(),
            "SELECT count(*) FROM verdicts JOIN players ON id = victim WHERE name = iif(model = 'none', 'Passer', "
            "'Target')") >= 4);
}

TEST_CASE("a copy that lacks the end of its match says so, and a file with its log is whole") {
  Evening evening;
  Puppet& person = skirmish(evening);
  const std::filesystem::path path = evening.recorder->path();
  const auto copy = [&](const std::string& name, std::initializer_list<std::string> suffixes) {
    for (const std::string& suffix : suffixes)
      std::filesystem::copy_file(path.string() + suffix, evening.scratch.path / (name + suffix));
    return evening.scratch.path / name;
  };
  const std::filesystem::path early = copy("early 100% #1", {""});
  SQLite::Database reader(path.string());
  SQLite::Statement stalled(reader, "SELECT id FROM bullets");
  REQUIRE(stalled.executeStep());
  person.intent.fire = true;
  evening.serve(10);
  CHECK(mentions(MatchFile::open(path)->caveat().value(), "still recording"));
  CHECK(mentions(evening.recorder->finish().value(), "keep the two together"));

  CHECK(mentions(summarise_matches({{early.string()}}).value()["caveats"].at(0).get<std::string>(), "is not whole"));
  const Result<MatchFile> bare = MatchFile::open(copy("bare", {""}));
  CHECK(mentions(bare ? bare->caveat().value() : bare.error(), "-wal"));
  const std::filesystem::path both = copy("both", {"", "-wal"});
  const auto files_here = [&] { return std::distance(std::filesystem::directory_iterator(evening.scratch.path), {}); };
  const auto before = files_here();
  CHECK_FALSE(MatchFile::open(both)->caveat().has_value());
  CHECK(MatchFile::open(early).has_value());
  CHECK(files_here() == before);
  CHECK(lines_exported(evening.scratch, both) == std::ssize(evening.bout.reports));
}

TEST_CASE("a map is stored once, compressed, however often it is played") {
  Evening evening;
  for (const char* line : {"map mine", "map arena", "map mine", "map arena"}) {
    REQUIRE(evening.console->run(line).has_value());
    evening.serve(1);
  }
  Replay replay = Replay::open(evening.finish()).value();
  CHECK(ask(replay.file(), "SELECT count(*) FROM maps") == 4);
  CHECK(ask(replay.file(), "SELECT sum(length(zstd)) FROM map_texts") <
        std::ssize(load_map("arena").value()->text) / 2);
  REQUIRE(replay.seek(static_cast<Moment>(replay.first_tick()) + 150).has_value());
  CHECK(replay.map()->digest == load_map("mine").value()->digest);
}

TEST_CASE("files of formats 1 and 2 open whole, side by side, and answer the manual's queries") {
  const std::string manual = read_file(BLUELINE_SOURCE "/docs/playtesting.md", 1 << 20).value();
  const Scratch scratch;
  const std::vector<std::string> paths{kFormat1, BLUELINE_SOURCE "/tests/fixtures/match-2.sqlite"};
  std::int64_t bullets = 0;
  for (const std::string& path : paths) {
    const MatchFile file = MatchFile::open(path).value();
    CHECK_FALSE(file.caveat().has_value());
    CHECK(lines_exported(scratch, path) == ask(file, "SELECT count(*) FROM bullets"));
    bullets += ask(file, "SELECT count(*) FROM bullets");
    Replay replay = Replay::open(path).value();
    while (replay.moment() < static_cast<Moment>(replay.last_tick())) REQUIRE(replay.advance(0.5).has_value());

    SQLite::Database plain(path);
    int queries = 0;
    for (std::size_t at = manual.find("\nSELECT"); at != std::string::npos;
         at = manual.find("\nSELECT", at + 1), ++queries)
      CHECK_NOTHROW(SQLite::Statement(plain, manual.substr(at, manual.find(';', at) - at)).executeStep());
    CHECK(queries == 3);
  }
  const Json report = summarise_matches(paths).value();
  for (const Json& conditions : report["conditions"])
    bullets -= fired(conditions["people"]) + fired(conditions["bots"]);
  CHECK(bullets == 0);
  CHECK(report["conditions"].front()["old_moot"] == true);
  CHECK(report["conditions"].back()["old_moot"] == false);
  int ticks = 0;
  read_stream(MatchFile::open(paths[1]).value(), [&](const RefereeTick&) { ++ticks; });
  CHECK(ticks > 100);
}

}  // namespace
}  // namespace blueline
