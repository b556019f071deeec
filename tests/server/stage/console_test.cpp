#include "tests/support/hosted.hpp"

namespace blueline {
namespace {

struct Hosted : Hosting {
  Hosted() { serve(1); }
  std::string_view model_of(const Puppet& puppet) const { return models()[puppet.self().rules().hitreg].name; }

  Puppet& admin = join({.name = "Admin", .admin_key = kAdminKey}, std::nullopt);
  Puppet& guest = join({.name = "Guest", .profile = {.link = {100}}}, std::nullopt);
};

TEST_CASE_FIXTURE(Hosted,
                  "a menu pauses the match only for a player who is alone with bots, and leaves an admin's pause be") {
  const auto paused_after = [this](const auto& change) {
    change();
    serve(1);
    return admin.self().rules().paused;
  };
  bool& in_menu = admin.player().profile().in_menu;
  CHECK(house.set_bots(2).has_value());
  CHECK_FALSE(paused_after([&] { in_menu = true; }));
  CHECK(paused_after([&] { stage.remove(*guest.local); }));
  CHECK_FALSE(admin.player().admin_state().paused);
  CHECK(paused_after([&] { admin.player().command("pause"); }));
  CHECK(paused_after([&] { in_menu = false; }));
  CHECK_FALSE(paused_after([&] { admin.player().command("pause"); }));
  CHECK(paused_after([&] { in_menu = true; }));
  CHECK_FALSE(paused_after([&] { join({.name = "Latecomer"}, std::nullopt); }));
}

TEST_CASE("a pause holds a missile in the air, and then the wait for a spawn") {
  Bout bout(rules_of("h3", "missile.carried=true missile.damage=500"));
  Puppet& shooter = bout.join(Spawn{});
  const Puppet& target = bout.join(Spawn{{8, 0, 0}, 180});
  const auto pause_a_while = [&] {
    bout.stage.host().set_paused(true);
    bout.run(10);
    bout.stage.host().set_paused(false);
  };
  bout.run(1);
  shooter.intent.select = weapon_called("missile");
  bout.run(1);
  bout.shoot(shooter, 0.5);
  pause_a_while();
  CHECK(bout.kills.empty());
  bout.run(1.5);
  CHECK(bout.kills.size() == 1);
  pause_a_while();
  CHECK_FALSE(bout.on_host(target).avatar.alive());
  bout.run(3);
  CHECK(bout.on_host(target).avatar.alive());
}

TEST_CASE_FIXTURE(Hosted, "the admin switches the model alone, or the whole preset, and everyone is told") {
  admin.player().command("model previous");
  serve(1);
  CHECK(model_of(guest) == "h2");
  CHECK(guest.self().rules().weapons[0].speed_wu_per_s == 180);
  CHECK(guest.all<Notice>().back().text == "Admin: hitreg=h2");
  admin.player().command("rules h2");
  serve(1);
  CHECK(guest.self().rules().weapons[0].speed_wu_per_s == 0);
  CHECK(admin.player().tuning().value().undo_steps == 2);
}

TEST_CASE_FIXTURE(Hosted, "nobody else can change the match, with no key or a wrong one") {
  Puppet& pretender = join({.admin_key = digest_of("guess")}, std::nullopt);
  serve(1);
  for (const Puppet* puppet : {&guest, &pretender}) {
    puppet->player().command("set hitreg=h2");
    serve(1);
    CHECK(model_of(*puppet) == "h3");
    CHECK(puppet->all<Notice>().back().is_error);
    CHECK_FALSE(puppet->player().tuning().has_value());
  }
}

TEST_CASE_FIXTURE(Hosted, "a captured admin command cannot be replayed") {
  admin.player().command("model previous");
  const Packet captured = admin.player().outbox().back();
  serve(1);
  admin.player().outbox().push_back(captured);
  guest.player().outbox().push_back(captured);
  serve(1);
  CHECK(models()[stage.game().rules().hitreg].name == "h2");
}

TEST_CASE_FIXTURE(Hosted, "an admin cannot make the host read a file") {
  admin.player().command("rules " + scratch.write("other.toml", "rifle.damage = 9").string());
  serve(1);
  CHECK(stage.game().rules().weapons[0].damage == 6);
}

TEST_CASE_FIXTURE(Hosted, "a pause stops everyone on the same tick, and the clock") {
  guest.intent = {.move = kForward, .fire = true};
  serve(1);
  CHECK(console.run("pause").has_value());
  serve(1);
  const auto state = [&] {
    return std::tuple(guest.self().pose().position, stage.game().totals().bullets,
                      stage.game().now() - stage.game().scoreboard().phase_began);
  };
  const auto paused = state();
  CHECK(console.run("set rifle.damage=1").has_value());
  serve(2);
  CHECK(state() == paused);
  CHECK(console.run("pause").has_value());
  serve(1);
  CHECK(guest.self().pose().position.x > std::get<0>(paused).x + 1);
  CHECK(guest.self().prediction().corrections() == 0);
}

TEST_CASE_FIXTURE(Hosted, "the admin changes the map, and the rotation follows each match") {
  admin.player().command("map range");
  serve(1);
  CHECK(guest.self().map().title() == "range");
  CHECK(guest.self().pose().alive);
  CHECK(stage.game().roster().size() > 10);
  admin.player().command("rotation mine arena");
  admin.player().command("set time_limit=3 end_screen=1");
  for (const std::string_view map : {"mine", "arena", "mine"}) {
    serve(4);
    CHECK(guest.self().map().title() == map);
    CHECK(stage.game().roster().size() == 2);
  }
}

TEST_CASE_FIXTURE(Hosted, "a saved map is reloaded without dropping anyone, and a broken one is not") {
  const std::string text = proving_ground({{Bounds{{5, 5, 0}, {6, 6, 1}}}})->text;
  scratch.write("level.map", proving_ground()->text);
  CHECK(console.run("map level").has_value());
  serve(1);
  for (const std::string& saved : {text, text.substr(0, 100)}) {
    scratch.write("level.map", saved);
    serve(2);
    CHECK(guest.self().map().text == text);
    CHECK(guest.self().pose().alive);
  }
  CHECK(mentions(admin.all<Notice>().back().text, "keeps its map"));
}

TEST_CASE_FIXTURE(Hosted,
                  "no tick waits for a map to load or a preset to be saved, and later commands keep their turn") {
  for (const char* line : {"map mine", "map", "map nowhere", "save kept", "rules"}) console.type(line);
  console.serve();
  CHECK((console.busy() && answers.empty() && stage.game().map()->title() != "mine"));
  serve(1);
  REQUIRE(answers.size() == 4);
  CHECK(answers[0].starts_with("map mine;"));
  CHECK(answers[1].starts_with("error: "));
  CHECK(mentions(answers[2], "kept.toml"));
  CHECK(answers[3].starts_with("preset kept"));
}

TEST_CASE_FIXTURE(Hosted, "a locked link reaches everyone who joins, and stays") {
  CHECK(console.run("links broadband lock").has_value());
  const Puppet& late = join({.name = "Late"}, std::nullopt);
  serve(1);
  late.player().profile().link = {};
  serve(1);
  for (const Standing& player : admin.player().scoreboard().players) CHECK(player.link == kLinkPresets[2].settings);
  CHECK(console.run("links free").has_value());
  serve(1);
  CHECK_FALSE(late.player().link_locked());
  CHECK(guest.player().profile().link == LinkSettings{100});
}

TEST_CASE_FIXTURE(Hosted, "a kicked player is told so") {
  admin.player().command("kick guest");
  serve(1);
  CHECK(mentions(guest.player().ending().value(), "removed"));
  CHECK_FALSE(guest.player().lost());
}

TEST_CASE_FIXTURE(Hosted, "the console sets rules, bots and links, and explains mistakes") {
  CHECK(console.run("SET Rifle.Damage = 9 shield.points 10\r").has_value());
  CHECK(console.run("bots 3").has_value());
  serve(1);
  CHECK(console.run("link bad bot 2").has_value());
  CHECK(console.run("bots 2").has_value());
  serve(2);
  CHECK(guest.self().rules().weapons[0].damage == 9);
  CHECK(guest.player().scoreboard().players.size() == 4);
  CHECK(stage.game().roster().find("Bot 2")->standing.link == kLinkPresets.back().settings);
  CHECK(mentions(console.run("status").value(), "Admin [admin]"));
  CHECK(mentions(console.run("rules").value(), "rifle.damage=9"));
  CHECK(mentions(error_of(console.run("set rifle.damge=1")), "rifle.damage"));
  CHECK(mentions(error_of(console.run("set tick_hz=30")), "start it again"));
  CHECK(mentions(error_of(console.run("bots 500")), "room for"));
  CHECK(mentions(error_of(console.run("dance")), "help"));
}

TEST_CASE("a host with an idle limit stops that long after its last guest, bots or not, unless told to stay") {
  for (const bool stays : {false, true}) {
    Hosting hosting;
    hosting.console.quit_when_idle(3);
    REQUIRE(hosting.console.run("bots 1").has_value());
    const Puppet& guest = hosting.join(PlayerConfig{}, std::nullopt);
    hosting.serve(5);
    if (stays) REQUIRE(hosting.console.run("stay").has_value());
    hosting.stage.remove(*guest.local, Arrival::Kind::lost);
    hosting.serve(2.5);
    CHECK_FALSE(hosting.console.quitting());
    hosting.serve(1);
    CHECK(hosting.console.quitting() == !stays);
  }
}

}  // namespace
}  // namespace blueline
