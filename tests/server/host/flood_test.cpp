#include "server/lab/udp_guest.hpp"
#include "shared/net/datagram_socket.hpp"
#include "shared/os/clock.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("while one client floods garbage and half-open connections, a player plays on and another can join") {
  Stage stage(endless_match(proving_ground(), rules_of("h3"), 1), steady_now_s());
  UdpTransport transport = UdpTransport::listen(Address::loopback(), 16).value();
  const auto join = [&] { return UdpPlayer::join(transport.address(), {}, UdpPlayer::Link::plain).value(); };
  std::vector<std::unique_ptr<UdpPlayer>> players;
  const DatagramSocket garbage = DatagramSocket::open(Address::loopback()).value();
  std::deque<UdpTransport> half_open;
  Random random(1);

  for (int tick = 0; tick < 180; ++tick) {
    if (tick == 0 || tick == 90) players.push_back(join());
    for (int i = 0; i < 3 && tick > 30; ++i) {
      half_open.push_back(UdpTransport::connect(transport.address()).value());
      half_open.back().send({});
      if (half_open.size() > 100) half_open.pop_front();
    }
    for (int i = 0; i < 40; ++i)
      garbage.send(transport.address(), Bytes(1 + random.below(1500), static_cast<std::uint8_t>(random.bits())));
    for (const auto& player : players) {
      REQUIRE(player->receive().has_value());
      if (player->player().playing()) player->player().act({});
      player->send();
    }
    sleep_until(stage.now_s() + 1.0 / 60);
    stage.tick(transport);
  }
  for (const auto& player : players) {
    REQUIRE(player->player().playing());
    CHECK(player->player().presence().clock().quality().loss_percent == 0);
  }
}

TEST_CASE("a client that stops reading is dropped before its queue grows large") {
  Stage stage(endless_match(proving_ground(), rules_of("h3"), 1), steady_now_s());
  const auto guest = UdpGuest::join(stage, {}, [](Player& player) { player.act({}); }).value();
  while (!guest->player().playing()) REQUIRE(guest->step().has_value());
  for (int tick = 0; tick < 12; ++tick) {
    for (int line = 0; line < 500; ++line) stage.game().announce("news");
    REQUIRE(guest->step(true).has_value());
  }
  CHECK(stage.host().guests() == 0);
}

}  // namespace
}  // namespace blueline
