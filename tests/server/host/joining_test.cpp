#include "shared/core/compression.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("players join and leave at any time, and equal names are told apart") {
  Bout bout(rules_of("h3"));
  const Puppet& first = bout.join({.name = "Zoë"}, std::nullopt);
  bout.run(1);
  const Puppet& second = bout.join({.name = "Zoë\x1b"}, std::nullopt);
  const Puppet& third = bout.join({.name = "zoë"}, std::nullopt);
  bout.run(1);
  CHECK(first.player().name_of(second.self().seat()) == "Zoë?");
  CHECK(first.player().name_of(third.self().seat()) == "zoë (2)");
  const Seat seat = second.self().seat();
  CHECK(first.self().scene()[seat].alive);
  bout.stage.remove(*second.local);
  bout.run(1);
  CHECK_FALSE(first.self().scene()[seat].alive);
  CHECK(first.player().scoreboard().players.size() == 2);
  CHECK(first.all<Notice>().back().text == "Zoë? left");
}

TEST_CASE("a full host says so") {
  HostConfig config = endless_match(proving_ground(), rules_of("h3"), 1);
  config.max_players = 1;
  Bout bout(config);
  bout.join({}, std::nullopt);
  bout.run(0.5);
  const Puppet& late = bout.join({}, std::nullopt);
  bout.run(0.5);
  CHECK(mentions(late.player().ending().value(), "full"));
}

TEST_CASE("a client of another version is told so") {
  Host host(endless_match(proving_ground(), rules_of("h3"), 1));
  Bytes hello = encode(Hello{kProtocolVersion + 1});
  hello.resize(40, 0xff);
  host.tick(0, {{{Arrival::Kind::connected, 1}, {Arrival::Kind::packet, 1, 0, hello}}});
  CHECK(mentions(std::get<Farewell>(decode_host_message(host.mail().packets.at(0).bytes, 0).value()).reason,
                 "same version"));
  CHECK(host.game().roster().size() == 0);
}

TEST_CASE("a player who lacks the map gets it from the host") {
  Random random(1);
  std::vector<Bounds> walls(2500);
  for (Bounds& wall : walls) {
    const Vec3 corner{random.uniform(5, 500), random.uniform(-60, 60), random.uniform(0, 9)};
    wall = {corner, corner + 1.0F};
  }
  const MapPtr map = proving_ground(walls);
  REQUIRE(compress(map->text).size() > 2 * kMapChunkBytes);
  Host host(endless_match(map, rules_of("h3"), 1));
  Player player({});
  MemoryLink link(1, 1, 0);
  for (int tick = 1; tick < 30; ++tick) {
    const double now_s = tick / 60.0;
    std::vector<Arrival> for_player;
    std::vector<Arrival> for_host;
    link.collect_for_player(now_s, for_player);
    player.receive(now_s, for_player);
    for (const Packet& packet : std::exchange(player.outbox(), {})) link.send_to_host(packet, now_s, {});
    link.collect_for_host(now_s, for_host);
    host.tick(now_s, for_host);
    for (const Packet& packet : std::exchange(host.mail().packets, {})) link.send_to_player(packet, now_s, {});
  }
  REQUIRE(player.playing());
  CHECK(player.presence().map().solids.brushes().size() == 2501);
}

TEST_CASE("128 players all see one another") {
  Bout bout(rules_of("h3"));
  for (int i = 0; i < kMaxPlayers; ++i) bout.join(std::nullopt).intent.move = kForward;
  bout.run(0.6);
  const Scene scene = bout.puppets.front().self().scene();
  REQUIRE(scene.seats() == kMaxPlayers);
  for (int seat = 0; seat < kMaxPlayers; ++seat) CHECK(scene[seat].alive);
}

TEST_CASE("the body key takes effect at the next spawn, and both bodies share a match") {
  Bout bout(rules_of("h3", "respawn=1 rifle.damage=500"));
  Puppet& shooter = bout.join(kFiringPoint);
  const Puppet& changer = bout.join(downrange(5));
  shooter.aims_at = Part::body;
  bout.run(1);
  changer.player().profile().body = BodyKind::ship;
  bout.run(1);
  CHECK(changer.self().pose().kind == BodyKind::foot);
  bout.shoot(shooter);
  CHECK(opponent(shooter.self()).value().kind == BodyKind::ship);
  CHECK(bout.on_host(shooter).standing.kills == 1);
}

}  // namespace
}  // namespace blueline
