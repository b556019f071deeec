#include "shared/net/relay.hpp"

#include <enet/enet.h>

#include <limits>

#include "shared/os/process.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {
namespace {

constexpr double kStopCheckS = 0.05;
constexpr int kMaxReadsPerWake = 256;

/// Reads what waits on `socket` into `lane`. The first sender becomes `peer` if that has no port yet; others are
/// ignored.
void take_in(ENetSocket socket, ENetAddress& peer, Lane& lane, const LinkSettings& link) {
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> data{};
  ENetBuffer buffer{data.data(), data.size()};
  for (int reads = 0; reads < kMaxReadsPerWake; ++reads) {
    ENetAddress from{};
    const int size = enet_socket_receive(socket, &from, &buffer, 1);
    if (size == 0) return;
    if (size < 0) continue;
    if (peer.port == 0) peer = from;
    // A host with several addresses may answer from another one, so only the port is compared.
    if (from.port != peer.port) continue;
    lane.send({.at_s = steady_now_s() - datagram_age_s(socket), .bytes = {data.begin(), data.begin() + size}}, link);
  }
}

void pass_on(Lane& lane, double now_s, ENetSocket socket, const ENetAddress& to) {
  std::vector<Arrival> due;
  lane.collect(now_s, due);
  for (Arrival& datagram : due) {
    const ENetBuffer buffer{datagram.bytes.data(), datagram.bytes.size()};
    enet_socket_send(socket, &to, &buffer, 1);
  }
}

}  // namespace

Result<std::unique_ptr<Relay>> Relay::start(Address host, const LinkSettings& link, std::uint64_t seed) {
  std::unique_ptr<Relay> relay(new Relay);
  relay->host_ = host;
  relay->link_ = link;
  for (int* socket : {&relay->client_socket_, &relay->host_socket_}) {
    *socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(*socket, ENET_SOCKOPT_NONBLOCK, 1);
  }
  ENetAddress local{ENET_HOST_TO_NET_32(INADDR_LOOPBACK), 0};
  if (relay->host_socket_ < 0 || enet_socket_bind(relay->client_socket_, &local) != 0 ||
      enet_socket_get_address(relay->client_socket_, &local) != 0) {
    return fail("cannot open a UDP socket on loopback: {}", socket_error());
  }
  relay->address_ = {local.host, local.port};
  relay->thread_ = std::jthread([self = relay.get(), seed](const std::stop_token& stop) { self->run(stop, seed); });
  return relay;
}

Relay::~Relay() {
  thread_ = {};
  enet_socket_destroy(client_socket_);
  enet_socket_destroy(host_socket_);
}

void Relay::set_link(const LinkSettings& link) {
  const std::scoped_lock lock(mutex_);
  link_ = link;
}

void Relay::run(const std::stop_token& stop, std::uint64_t seed) {
  Lane up(Random(seed, 1));
  Lane down(Random(seed, 2));
  ENetAddress host{host_.host, host_.port};
  ENetAddress client{};
  while (true) {
    wait_readable(client_socket_, host_socket_,
                  std::min(kStopCheckS, std::min(up.next_due_s(), down.next_due_s()) - steady_now_s()));
    if (stop.stop_requested()) break;
    const LinkSettings link = [this] {
      const std::scoped_lock lock(mutex_);
      return link_;
    }();
    take_in(client_socket_, client, up, link);
    take_in(host_socket_, host, down, link);
    pass_on(up, steady_now_s(), host_socket_, host);
    pass_on(down, steady_now_s(), client_socket_, client);
  }
  take_in(client_socket_, client, up, {});
  pass_on(up, std::numeric_limits<double>::infinity(), host_socket_, host);
}

}  // namespace blueline
