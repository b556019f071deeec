#include "shared/net/datagram_socket.hpp"
#include "shared/net/inbox.hpp"
#include "shared/net/udp_transport.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a datagram is stamped with when it came, not with when it was asked for") {
  for (const bool threaded : {true, !system_stamps_datagrams()}) {
    const DatagramSocket socket = DatagramSocket::open(Address::loopback()).value();
    std::atomic_bool was_read = false;
    const auto read = [&](std::vector<Datagram>& datagrams) {
      socket.receive(8, datagrams);
      was_read = !datagrams.empty();
    };
    Inbox<Datagram> inbox({socket.handle()}, 8, read, threaded);
    std::vector<Datagram> datagrams;
    sleep_until(steady_now_s() + 0.2);
    socket.send(socket.address(), {1, 2, 3});
    while (threaded ? !was_read : !wait_readable(inbox.sockets(), 1)) std::this_thread::yield();
    const double had_come_s = steady_now_s();
    sleep_until(had_come_s + 0.2);
    inbox.take(datagrams);
    REQUIRE(datagrams.size() == 1);
    CHECK(datagrams[0].at_s < had_come_s + 0.1);
  }
}

TEST_CASE("a datagram to a closed port does not hide the next one that comes") {
  const DatagramSocket socket = DatagramSocket::open(Address::loopback()).value();
  const Address closed = DatagramSocket::open(Address::loopback()).value().address();
  socket.send(closed, {1});
  socket.send(socket.address(), {2});
  REQUIRE(wait_readable(std::array{socket.handle()}, 5));
  std::vector<Datagram> datagrams;
  socket.receive(1, datagrams);
  REQUIRE(datagrams.size() == 1);
  CHECK(datagrams[0].bytes == Bytes{2});
}

TEST_CASE("a host on every address and a host on one never share a port") {
  const UdpTransport on_all = UdpTransport::listen({}, 2).value();
  CHECK(mentions(error_of(UdpTransport::listen({0, on_all.address().port}, 2)), "ddress already in use"));
  CHECK_FALSE(UdpTransport::listen(Address::loopback(on_all.address().port), 2).has_value());
  const UdpTransport on_one = UdpTransport::listen(Address::loopback(), 2).value();
  CHECK(mentions(error_of(UdpTransport::listen({0, on_one.address().port}, 2)), "ddress already in use"));
}

}  // namespace
}  // namespace blueline
