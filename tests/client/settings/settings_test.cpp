#include <SDL.h>

#include "client/settings/settings_file.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("settings and bindings survive being saved and read") {
  const Scratch scratch;
  SettingsFile file(scratch.path / "new" / "settings.toml");
  Settings& settings = file.settings();
  settings.cm_per_turn = 41.3F;
  settings.vsync = false;
  settings.display = 2;
  settings.resolution = {1600, 900};
  for (int key = 1; key < 290; ++key) settings.bindings[1].bind(Control::zoom, {Source::Kind::key, key});
  settings.bindings[0].bind(Control::fire, {Source::Kind::joy_hat, 2});
  REQUIRE(file.save().has_value());
  CHECK(SettingsFile(scratch.path / "new" / "settings.toml").settings() == settings);
  CHECK(settings.bindings[1][Control::forward].size() == 1);
}

TEST_CASE("a settings file reads the same however it was typed, and keeps defaults for what it leaves out") {
  Settings expected;
  expected.dpi = 1600;
  expected.bindings[0][Control::reload].clear();
  expected.bindings[0].bind(Control::reload, {Source::Kind::key, SDL_SCANCODE_W});
  CHECK(parse_settings("s", "\xEF\xBB\xBF[Mouse]\r\nDPI = '1600'\r\n\r\n[foot_controls]\r\nreload = 'w'").value() ==
        expected);
}

TEST_CASE("a settings file that does not parse is reported and never overwritten") {
  const Scratch scratch;
  for (const std::string_view text :
       {"[mouse\n", "\n[mouse]\ndpi = 1", "mouse.dip = 800", "foot_controls.fire = ['Kazoo']", "format = 2",
        "video.resolution = 1080", "video.display = 1.5", "foot_controls.fire = ['W on Stick']"}) {
    SettingsFile file(scratch.write("settings.toml", text));
    CHECK(mentions(file.problem().value(), "settings.toml:"));
    file.settings().volume = 0;
    CHECK_FALSE(file.save().has_value());
    CHECK(scratch.read("settings.toml") == text);
  }
}

TEST_CASE("a settings file that was edited during play keeps both sets of changes") {
  const Scratch scratch;
  SettingsFile file(scratch.path / "settings.toml");
  scratch.write("settings.toml", "mouse.dpi = 400");
  file.settings().volume = 0;
  CHECK(file.save().has_value());
  const Settings stored = SettingsFile(scratch.path / "settings.toml").settings();
  CHECK(stored.dpi == 400);
  CHECK(stored.volume == 0);
}

TEST_CASE("a settings file of format 1 opens whole") {
  SettingsFile file(BLUELINE_SOURCE "/tests/fixtures/settings-1.toml");
  CHECK_FALSE(file.problem().has_value());
  CHECK(file.settings().buffer_s == 0.125F);
}

}  // namespace
}  // namespace blueline
