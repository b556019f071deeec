#include "server/lab/report.hpp"
#include "shared/record/match_file.hpp"
#include "tests/server/evidence/evening.hpp"

namespace blueline {
namespace {

/// Plays until the person is asked to vote, and gives the model of each round that was played.
std::vector<std::string_view> play_pair(Evening& evening, Puppet& person) {
  person.intent.fire = true;
  std::vector<std::string_view> played;
  bool was_paused = true;
  for (int step = 0; step < 300 && !person.player().trial().may_vote; ++step) {
    evening.serve(0.1);
    const bool paused = person.self().rules().paused;
    if (std::exchange(was_paused, paused) && !paused && person.self().edition().preset == "trial")
      played.push_back(models()[person.self().rules().hitreg].name);
  }
  return played;
}

TEST_CASE(
    "a trial plays both sides in a balanced order, counts each private vote for the right side, and gives the rules "
    "back") {
  Evening evening("rifle.damage=7");
  Puppet& ada = evening.join("Ada", 30);
  Puppet& bo = evening.join("Bo");
  bo.intent.fire = true;
  evening.serve(1);
  REQUIRE(evening.console->run("trial registration pairs=4 seconds=2").has_value());
  int h2_first = 0;
  for (int pair = 0; pair < 4; ++pair) {
    const std::vector<std::string_view> played = play_pair(evening, ada);
    REQUIRE(played.size() == 2);
    CHECK(played[0] != played[1]);
    CHECK(ada.player().profile().link.rtt_ms == 100);
    h2_first += played[0] == "h2" ? 1 : 0;
    for (int again = 0; again < 2; ++again)
      ada.player().vote(played[0] == "h2" ? Vote::Choice::first : Vote::Choice::second);
    if (pair > 0) bo.player().vote(Vote::Choice::neither);
    evening.serve(pair > 0 ? 1 : 21);
  }
  CHECK(h2_first == 2);
  CHECK(ada.player().trial().result ==
        R"(Votes: 4 for "h3 hitreg=h2 rtt=100", 0 for "h3 hitreg=h3 rtt=100", 3 for neither)");
  CHECK(ada.self().rules().weapons[0].damage == 7);
  CHECK_FALSE(ada.self().rules().paused);
  CHECK(ada.player().profile().link.rtt_ms == 30);
  const std::string path = evening.finish();
  const nlohmann::ordered_json trial = summarise_matches({{path}}).value()["trials"].at(0);
  CHECK(trial["voters"].dump() ==
        R"([{"name":"Voter 1","a":4,"b":0,"neither":0},{"name":"Voter 2","a":0,"b":0,"neither":3}])");
  CHECK(trial["verdict"] == "too_few");
  CHECK(summarise_matches({{path}}, {.name_voters = true}).value()["trials"][0]["voters"][0]["name"] == "Ada");
}

TEST_CASE("only those who played both rounds vote, and a pair that nobody played is played again") {
  Evening evening;
  Puppet& ada = evening.join("Ada");
  Puppet& frozen = evening.join("Bo");
  ada.aims_at = frozen.aims_at = std::nullopt;
  evening.serve(1);
  REQUIRE(evening.console->run("trial presets pairs=1 seconds=2").has_value());
  evening.serve(12);
  CHECK((ada.player().trial().round == 0 && !ada.player().trial().voting));
  play_pair(evening, ada);
  CHECK_FALSE(frozen.player().trial().may_vote);
  frozen.player().vote(Vote::Choice::neither);
  ada.player().vote(Vote::Choice::neither);
  evening.serve(1);
  CHECK(mentions(ada.player().trial().result, "1 for neither"));
}

TEST_CASE("of two people with one name, the one who leaves and comes back keeps their own votes") {
  Evening evening;
  const auto join = [&](const char* secret) -> Puppet& {
    Puppet& person = evening.bout.join({.identity = digest_of(secret)}, std::nullopt);
    person.intent.fire = true;
    return person;
  };
  Puppet& leaver = join("one");
  Puppet& returner = join("other");
  evening.serve(1);
  REQUIRE(evening.console->run("trial presets pairs=2 seconds=2").has_value());
  play_pair(evening, returner);
  leaver.player().vote(Vote::Choice::first);
  returner.player().vote(Vote::Choice::neither);
  evening.serve(1);
  for (const Puppet* person : {&leaver, &returner}) evening.bout.stage.remove(*person->local);
  Puppet& again = join("other");
  evening.serve(1);
  play_pair(evening, again);
  again.player().vote(Vote::Choice::neither);
  evening.serve(1);
  const nlohmann::ordered_json voters = summarise_matches({{evening.finish()}}).value()["trials"].at(0)["voters"];
  REQUIRE(voters.size() == 2);
  CHECK(std::set<int>{voters[0]["neither"].get<int>(), voters[1]["neither"].get<int>()} == std::set{0, 2});
}

TEST_CASE("during a trial rules, links and bodies are locked, and nothing that is said names a side") {
  Evening evening;
  Puppet& ada = evening.join("Ada");
  evening.serve(1);
  ada.cues.clear();
  REQUIRE(evening.console->run("trial h2 rtt=50 vs h3 rtt=150 pairs=1 seconds=2").has_value());
  evening.serve(1);
  ada.player().profile().body = BodyKind::ship;
  ada.player().profile().link = {};
  for (const char* command :
       {"set hitreg=none", "set hitreg", "rules", "model next", "swap", "links free", "map mine", "pause"})
    CHECK(mentions(error_of(evening.console->run(command)), "locked"));
  std::string said = evening.console->run("status").value();
  play_pair(evening, ada);
  CHECK(ada.self().pose().kind == BodyKind::foot);
  CHECK(ada.player().profile().link.rtt_ms > 0);
  CHECK(ada.player().scoreboard().players.at(0).link == LinkSettings{});
  for (const Notice& notice : ada.all<Notice>()) said += notice.text;
  for (const std::string_view clue : {"h2", "h3", "50"}) CHECK_FALSE(mentions(said, clue));
}

TEST_CASE("a pair that a player drops out of is played again") {
  Evening evening;
  Puppet& ada = evening.join("Ada");
  const Puppet& bo = evening.join("Bo");
  evening.serve(1);
  REQUIRE(evening.console->run("trial presets pairs=1 seconds=2").has_value());
  ada.intent.fire = true;
  evening.serve(6);
  REQUIRE(ada.player().trial().round == 1);
  evening.bout.stage.remove(*bo.local, Arrival::Kind::lost);
  CHECK(play_pair(evening, ada).size() == 2);
}

TEST_CASE("a pair whose only voter drops out before voting is played again") {
  Evening evening;
  Puppet& ada = evening.join("Ada");
  evening.serve(1);
  REQUIRE(evening.console->run("trial presets pairs=1 seconds=2").has_value());
  play_pair(evening, ada);
  evening.bout.stage.remove(*ada.local, Arrival::Kind::lost);
  evening.serve(1);
  Puppet& again = evening.join("Ada");
  evening.serve(1);
  play_pair(evening, again);
  CHECK(again.player().trial().may_vote);
}

TEST_CASE("a wrong trial is refused with its cause") {
  Evening evening;
  evening.serve(0.1);
  CHECK(mentions(error_of(evening.console->run("trial h2")), "usage"));
  CHECK(mentions(error_of(evening.console->run("trial h2 vs rtt=5")), "give a rules file or a preset"));
  CHECK(mentions(error_of(evening.console->run("trial h2 vs h3 rifle.damge=1")), "rifle.damage"));
  CHECK(mentions(error_of(evening.console->run("trial presets pairs=0")), "1 to 50"));
}

TEST_CASE("a trial's sides differ only as asked, even if a preset was saved with an evening's settings") {
  Evening evening;
  evening.scratch.write("old.toml", rules_to_toml(book(), rules_of("h3", "rifle.damage=9")));
  evening.join("Ada");
  for (const char* line : {"teams on", "set bot.skill=0.9"}) REQUIRE(evening.console->run(line).has_value());
  evening.serve(1);
  REQUIRE(evening.console->run("trial h3 vs old").has_value());
  evening.serve(1);
  const MatchFile file = MatchFile::open(evening.finish()).value();
  SQLite::Statement trial = file.query("SELECT other_differences FROM trials");
  REQUIRE(trial.executeStep());
  CHECK(trial.getColumn(0).getString() == "rifle.damage=9");
}

TEST_CASE("names that differ only in what does not show are told apart") {
  Evening evening;
  std::set<std::string> names;
  for (const char* name : {"Ada L",
                           "A\xe2\x80\x8b"
                           "da L",
                           "Ada\xc2\xa0L\xe2\x80\x8f", " Ada  L"}) {
    const Puppet& person = evening.join(name);
    evening.serve(1);
    names.insert(evening.bout.on_host(person).standing.name);
  }
  CHECK(names == std::set<std::string>{"Ada L", "Ada L (2)", "Ada L (3)", "Ada L (4)"});
}

}  // namespace
}  // namespace blueline
