#include "shared/net/relay.hpp"

#include <limits>

#include "shared/os/clock.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {
namespace {

constexpr double kRelayStopCheckS = 0.05;
constexpr int kMaxReadsPerWake = 256;

/// Reads what waits on `socket` into `lane`. The first sender becomes `peer` if that has no port yet; others are
/// ignored.
void take_in(const DatagramSocket& socket, Address& peer, bool& heard, Lane& lane, const LinkSettings& link) {
  std::vector<Datagram> datagrams;
  socket.receive(kMaxReadsPerWake, datagrams);
  for (Datagram& datagram : datagrams) {
    if (peer.port == 0) peer = datagram.from;
    // A host that has gained an address since it started may answer from another, so at first only its port is known.
    if (datagram.from.port != peer.port || (std::exchange(heard, true) && datagram.from.host != peer.host)) continue;
    peer.host = datagram.from.host;
    lane.send({.at_s = datagram.at_s, .bytes = std::move(datagram.bytes)}, link);
  }
}

void pass_on(Lane& lane, double now_s, const DatagramSocket& socket, Address to) {
  std::vector<Arrival> due;
  lane.collect(now_s, due);
  for (Arrival& datagram : due) socket.send(to, std::move(datagram.bytes));
}

}  // namespace

Relay::Relay(Address host, DatagramSocket client_side, DatagramSocket host_side, const LinkSettings& link,
             std::uint64_t seed)
    : host_(host),
      client_side_(std::move(client_side)),
      host_side_(std::move(host_side)),
      link_(link),
      thread_([this, seed](const std::stop_token& stop) { run(stop, seed); }) {}

Result<std::unique_ptr<Relay>> Relay::start(Address host, const LinkSettings& link, std::uint64_t seed) {
  Result<DatagramSocket> client_side = DatagramSocket::open(Address::loopback());
  if (!client_side) return fail(client_side);
  Result<DatagramSocket> host_side = DatagramSocket::open({});
  if (!host_side) return fail(host_side);
  return std::unique_ptr<Relay>(new Relay(host, std::move(*client_side), std::move(*host_side), link, seed));
}

void Relay::set_link(const LinkSettings& link) {
  const std::scoped_lock lock(mutex_);
  link_ = link;
}

void Relay::run(const std::stop_token& stop, std::uint64_t seed) {
  Lane up(Random(seed, 1));
  Lane down(Random(seed, 2));
  Address client;
  bool heard_client = false;
  bool heard_host = false;
  while (true) {
    wait_readable(std::array{client_side_.handle(), host_side_.handle()},
                  std::min(kRelayStopCheckS, std::min(up.next_due_s(), down.next_due_s()) - steady_now_s()));
    if (stop.stop_requested()) break;
    const LinkSettings link = [this] {
      const std::scoped_lock lock(mutex_);
      return link_;
    }();
    take_in(client_side_, client, heard_client, up, link);
    take_in(host_side_, host_, heard_host, down, link);
    pass_on(up, steady_now_s(), host_side_, host_);
    pass_on(down, steady_now_s(), client_side_, client);
  }
  take_in(client_side_, client, heard_client, up, {});
  pass_on(up, std::numeric_limits<double>::infinity(), host_side_, host_);
}

}  // namespace blueline
