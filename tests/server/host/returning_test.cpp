#include "tests/support/bout.hpp"

namespace blueline {
namespace {

HostConfig hosting(int max_players, const std::string& password = "") {
  HostConfig config = endless_match(proving_ground(), rules_of("h3"), 1);
  config.max_players = max_players;
  config.password = password;
  return config;
}

const PlayerConfig kAda{.name = "Ada", .identity = digest_of("Ada's")};

TEST_CASE("a crashed player rejoins a full host and gets the same seat and score") {
  for (const bool host_has_noticed : {false, true}) {
    Bout bout(hosting(2));
    bout.join({.name = "Bo"}, std::nullopt);
    bout.run(0.2);
    Puppet& before = bout.join(kAda, std::nullopt);
    bout.run(1);
    const Seat seat = before.self().seat();
    bout.stage.game().roster().find(seat)->standing.kills = 7;
    if (host_has_noticed) bout.stage.remove(*before.local, Arrival::Kind::lost);
    if (!host_has_noticed) before.local->next_frame_s = 1e9;

    const Puppet& stranger = bout.join({.name = "Ada", .identity = digest_of("another")}, std::nullopt);
    bout.run(0.1);
    CHECK(mentions(stranger.player().ending().value(), "full"));
    const Puppet& after = bout.join(kAda, std::nullopt);
    bout.run(0.9);
    REQUIRE(after.player().playing());
    CHECK(after.self().seat() == seat);
    CHECK(bout.on_host(after).standing.name == "Ada");
    CHECK(bout.on_host(after).standing.kills == 7);
  }
}

TEST_CASE("a second window of one player does not push out the first") {
  Bout bout(hosting(2));
  const Puppet& first = bout.join(kAda, std::nullopt);
  bout.run(1);
  const Puppet& second = bout.join(kAda, std::nullopt);
  bout.run(1);
  CHECK(first.player().playing());
  CHECK(bout.on_host(second).standing.name == "Ada (2)");
}

TEST_CASE("a client that says nothing gives up its seat, and one that floods requests is told the limit") {
  Bout bout(hosting(2));
  Puppet& mute = bout.join({}, std::nullopt);
  const Puppet& flooder = bout.join({}, std::nullopt);
  bout.run(1);
  mute.local->next_frame_s = 1e9;
  for (int request = 0; request < 400; ++request) flooder.player().bookmark();
  bout.run(1);
  CHECK(mentions(flooder.player().ending().value(), "limit"));
  bout.run(30);
  CHECK(bout.stage.host().guests() == 0);
}

TEST_CASE("a player who leaves on purpose holds no seat") {
  Bout bout(hosting(1));
  const Puppet& leaver = bout.join(kAda, std::nullopt);
  bout.run(1);
  bout.stage.remove(*leaver.local);
  const Puppet& next = bout.join({}, std::nullopt);
  bout.run(1);
  CHECK(next.player().playing());
}

TEST_CASE("a password is asked for, checked without crossing the wire, and cannot be guessed quickly") {
  Bout bout(hosting(8, "open sesame"));
  const auto ending_with = [&](const std::string& password) {
    const Puppet& guest = bout.join({.password = password}, std::nullopt);
    bout.run(0.2);
    return guest.player().ending().value_or("");
  };
  CHECK(mentions(ending_with(""), "needs a password"));
  CHECK(ending_with("open sesame").empty());
  for (int guess = 0; guess < 5; ++guess) CHECK(mentions(ending_with("open barley"), "password is wrong"));
  CHECK(mentions(ending_with("open sesame"), "too many"));
  bout.run(10);
  CHECK(ending_with("open sesame").empty());
}

TEST_CASE("chat reaches everyone whole, at a limited rate") {
  Bout bout(hosting(8));
  const Puppet& talker = bout.join({.name = "李雷"}, std::nullopt);
  const Puppet& listener = bout.join({}, std::nullopt);
  bout.run(1);
  for (int line = 0; line < 50; ++line) talker.player().say("привет %s {}");
  bout.run(0.5);
  REQUIRE(listener.all<Said>().size() == 5);
  CHECK(listener.all<Said>()[0].name == "李雷");
  CHECK(listener.all<Said>()[0].text == "привет %s {}");
  CHECK(mentions(talker.all<Notice>().back().text, "limited"));
}

TEST_CASE("a spectator sees the match, has no body in it, and can come back to play") {
  Bout bout(hosting(8));
  const Puppet& player = bout.join({}, std::nullopt);
  const Puppet& watcher = bout.join({.profile = {.spectating = true}}, std::nullopt);
  bout.run(1);
  CHECK(opponent(watcher.self()).has_value());
  CHECK_FALSE(opponent(player.self()).has_value());
  watcher.player().profile().spectating = false;
  bout.run(1);
  CHECK(opponent(player.self()).has_value());
}

}  // namespace
}  // namespace blueline
