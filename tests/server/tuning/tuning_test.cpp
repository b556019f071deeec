#include "server/tuning/tuning.hpp"

#include <thread>

#include "tests/support/bout.hpp"

namespace blueline {
namespace {

struct Desk {
  Tuning open(const std::string& name) const {
    return Tuning::open(book(), {scratch.path / "saved", scratch.path / "drafts"}, name, {}).value();
  }
  float damage() const { return tuning.current().rules.weapons[0].damage; }
  void set(const std::string& assignment) { REQUIRE(tuning.set({{assignment}}).has_value()); }
  /// Saves the file, and gives what two polls then have to tell.
  std::optional<Result<std::string>> edit(std::string_view text) {
    scratch.write("mine.toml", text);
    REQUIRE_FALSE(tuning.poll().has_value());
    return tuning.poll();
  }

  Scratch scratch;
  Tuning tuning = open(scratch.write("mine.toml", "[rifle]\ndamage = 7\nrange = 50\n").string());
};

TEST_CASE_FIXTURE(Desk, "saving the rules file reloads it, keeps edits made in play, and can be undone") {
  set("shield.points=50");
  CHECK(edit("[rifle]\ndamage = 8\nrange = 50\n").value().value() == "reloaded mine: rifle.damage=8");
  CHECK(tuning.current().rules.shield_points == 50);
  CHECK(tuning.undo().has_value());
  CHECK(damage() == 7);
}

TEST_CASE_FIXTURE(Desk, "a wrong rules file changes nothing, and its message gives file, line, key and range") {
  CHECK(mentions(error_of(edit("[rifle]\nrange = 40\ndamage = -1\n").value()),
                 "mine.toml:3: rifle.damage cannot be '-1'; it takes 0 to 5000 points"));
  CHECK(mentions(error_of(edit("[rifle]\ndamge = 8\n").value()),
                 "mine.toml:2: unknown rule 'rifle.damge'; did you mean rifle.damage?"));
  CHECK(tuning.current().rules == rules_of("h3", "rifle.damage=7 rifle.range=50"));
}

TEST_CASE_FIXTURE(Desk, "a half-saved, emptied or renamed file does not reset the rules") {
  const Rules before = tuning.current().rules;
  edit("");
  edit("[rifle]\n");
  edit("[rifle]\ndam");
  std::filesystem::rename(scratch.path / "mine.toml", scratch.path / "moved.toml");
  CHECK_FALSE((tuning.poll() || tuning.poll()));
  CHECK(tuning.current().rules == before);
  edit("[rifle]\ndamage = 9\n");
  CHECK(damage() == 9);
}

TEST_CASE_FIXTURE(Desk, "a file that is cut short after its base preset, and then comes back whole, changes nothing") {
  const std::string_view whole = "preset = 'h2'\nrifle.speed = 99\nfoot.gravity = 5\n";
  edit(whole);
  set("foot.gravity=9");
  const Rules before = tuning.current().rules;
  for (const std::string_view text : {whole.substr(0, 14), whole}) {
    edit(text);
    CHECK(tuning.current().rules == before);
  }
}

TEST_CASE_FIXTURE(Desk, "a file is followed only by the slot that uses it, and a reload reaches the draft") {
  set("shield.points=50");
  tuning.swap();
  CHECK(tuning.load("h2").has_value());
  CHECK_FALSE(edit("rifle.damage = 20").has_value());
  tuning.swap();
  tuning.poll();
  tuning.poll();
  CHECK(damage() == 20);
  tuning.finish();
  CHECK(open(tuning.current().draft.string()).current().rules == tuning.current().rules);
}

TEST_CASE_FIXTURE(Desk, "a file that is too large or too deep is refused by name, and the rules stay") {
  CHECK(mentions(error_of(edit(std::string(kMaxRulesFileBytes + 1, '#')).value()), "the limit is"));
  std::string key = "a";
  for (int part = 0; part < 40'000; ++part) key += ".a";
  CHECK(mentions(error_of(edit(key + " = 1").value()), "dots"));
  CHECK(mentions(error_of(edit(key.substr(0, 7999) + " = 1").value()), "unknown"));
  CHECK(damage() == 7);
}

TEST_CASE_FIXTURE(Desk, "a saved preset leaves the match's own settings out") {
  set("bot.skill=0.9");
  REQUIRE(tuning.save("plain", IfExists::refuse).and_then(do_now).has_value());
  set("bot.skill=0.1");
  REQUIRE(tuning.load("plain").has_value());
  CHECK(tuning.current().rules.bot_skill == 0.1F);
  CHECK(damage() == 7);
}

TEST_CASE_FIXTURE(Desk, "a draft that was edited by hand is not written over at the end") {
  set("shield.points=50");
  tuning.finish();
  REQUIRE(write_file(tuning.current().draft, "rifle.damage = 11", IfExists::replace).has_value());
  tuning.finish();
  CHECK(read_file(tuning.current().draft, 100) == "rifle.damage = 11");
}

TEST_CASE("tuning that could not be written is not said to be kept") {
  const Scratch scratch;
  Tuning tuning = Tuning::open(book(), {scratch.path, scratch.write("no folder", "x")}, "h3", {}).value();
  REQUIRE(tuning.set({{"rifle.damage=9"}}).has_value());
  while (!tuning.poll()) std::this_thread::yield();
  CHECK(mentions(tuning.finish().at(0), "unsaved tuning is lost"));
}

TEST_CASE_FIXTURE(Desk, "a preset switch keeps the match's settings and can be undone") {
  set("score_limit=7");
  CHECK(tuning.load("H2").has_value());
  CHECK(tuning.current().rules == rules_of("h2", "score_limit=7"));
  CHECK(tuning.undo().has_value());
  CHECK(damage() == 7);
}

TEST_CASE_FIXTURE(Desk, "slots A and B each keep their own rules") {
  tuning.swap();
  set("rifle.damage=20");
  CHECK(tuning.swap() == "slot A: rifle.damage=7");
  CHECK(tuning.swap() == "slot B: rifle.damage=20");
}

TEST_CASE_FIXTURE(Desk, "unsaved edits survive a quit, in both slots and behind a preset switch") {
  set("rifle.damage=11");
  tuning.swap();
  set("rifle.damage=12");
  CHECK(tuning.load("h2").has_value());
  CHECK(tuning.finish().size() == 2);
  std::vector<float> kept;
  for (const std::string& name : tuning.shelf().names()) {
    if (name.starts_with("unsaved")) kept.push_back(open(name).current().rules.weapons[0].damage);
  }
  std::ranges::sort(kept);
  CHECK(kept == std::vector<float>{11, 12});
}

TEST_CASE_FIXTURE(Desk, "saving never silently replaces a file, nor writes outside its folder") {
  CHECK(tuning.save("punchy", IfExists::refuse).and_then(do_now).has_value());
  set("rifle.damage=30");
  CHECK(mentions(error_of(tuning.save("punchy", IfExists::refuse).and_then(do_now)), "exists"));
  CHECK(open("punchy").current().rules.weapons[0].damage == 7);
  CHECK(tuning.save("punchy", IfExists::replace).and_then(do_now).has_value());
  CHECK(open("punchy").current().rules == tuning.current().rules);
  CHECK_FALSE(tuning.save("../escape", IfExists::replace).and_then(do_now).has_value());
  CHECK_FALSE(tuning.save("H3", IfExists::replace).and_then(do_now).has_value());
}

}  // namespace
}  // namespace blueline
