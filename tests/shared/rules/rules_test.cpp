#include <fmt/ranges.h>
#include <rapidcheck.h>

#include "shared/os/files.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

Result<Rules> read(std::string_view toml) {
  return parse_preset(book(), "my.toml", toml).map([](const Preset& preset) {
    return apply_preset(book(), preset, book().defaults());
  });
}

TEST_CASE("every default is within its own range, and every preset loads") {
  for (const std::string& preset : built_in_presets())
    CHECK(rules_from(book(), values_of(book(), rules_of(preset))).has_value());
  CHECK(rules_of("h3") == book().defaults());
  CHECK(book().differences(rules_of("h2"), rules_of("h2-launch")) ==
        std::vector<std::string>{"rifle.error_first=0.3", "rifle.error_last=0.6"});
}

TEST_CASE("a rules file reads the same however it was typed") {
  const Rules expected = rules_of("h2", "rifle.damage=7.5 teams=true");
  for (const std::string_view text : {"preset = \"h2\"\nteams = true\n[rifle]\ndamage = 7.5\n",
                                      "\xEF\xBB\xBFpreset = 'H2'\r\n\r\nTeams = 'On'\r\n[Rifle]\r\nDAMAGE=\"7.5\"",
                                      "rifle.damage = 7.5\nmatch.teams = 1\npreset = 'h2'"}) {
    CHECK(read(text).value() == expected);
  }
}

TEST_CASE("a wrong rules file gives its line and cause") {
  CHECK(error_of(read("\nhitreg = 'h4'")) ==
        fmt::format("my.toml:2: hitreg cannot be 'h4'; it takes one of {}", fmt::join(model_names(), ", ")));
  CHECK(error_of(read("damage = 1"))
            .starts_with("my.toml:1: unknown rule 'damage'; did you mean rifle.damage, sniper.damage"));
  CHECK(error_of(read("[rifle]\ndamage = 7,5")).starts_with("my.toml:2:"));
  CHECK(mentions(error_of(read("[rifle]\ndamage = 1\nDamage = 2")), "also set on line 2"));
  CHECK(mentions(error_of(read("rifle.damage = nan")), "0 to 5000"));
  CHECK(mentions(error_of(read("rifle.burst = 2.5")), "whole number"));
  CHECK(mentions(error_of(read("unheard_of = 1\nformat = 2")), "update Blueline"));
}

TEST_CASE("any rules survive being saved and read") {
  CHECK(rc::check([](std::uint64_t seed) {
    Random random(seed);
    Rules rules;
    for (const Tunable& tunable : book().tunables()) {
      if (tunable.key != "tick_hz") tunable.set(rules, random.uniform(tunable.lowest, tunable.highest));
    }
    RC_ASSERT(read(rules_to_toml(book(), rules)).value() == rules);
  }));
}

TEST_CASE("a rules file of format 1 opens whole") {
  CHECK(rules_of(BLUELINE_SOURCE "/tests/fixtures/rules-1.toml") == rules_of("h2-launch"));
}

TEST_CASE("the rules reference is what the table generates") {
  CHECK(read_file(BLUELINE_SOURCE "/docs/rules.md", 1 << 20).value() == book().reference());
}

}  // namespace
}  // namespace blueline
