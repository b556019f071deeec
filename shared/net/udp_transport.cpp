#include "shared/net/udp_transport.hpp"

#include <enet/enet.h>

#include <deque>
#include <optional>
#include <set>
#include <unordered_map>

#include "shared/net/inbox.hpp"
#include "shared/os/clock.hpp"
#include "shared/os/sockets.hpp"

/// ENet times its peers by the wall clock, and a step in that would make them all overdue. The linker gives ENet this
/// definition in place of its own.
extern "C" enet_uint32 enet_time_get() {
  return static_cast<enet_uint32>(static_cast<std::uint64_t>(blueline::steady_now_s() * 1000));
}

namespace blueline {

/// What is kept beside each of ENet's peers.
struct PeerState {
  PeerId id = 0;  ///< 0 while not connected
  double last_datagram_s = 0;
  bool has_spoken = false;
  int unacknowledged = 0;  ///< reliable packets
};

namespace {

/// Reliable traffic would hold up unreliable packets on a shared channel.
enum Channel : enet_uint8 { kReliable, kUnreliable, kChannels };

constexpr std::size_t kMaxClientMessageBytes = 16 << 10;
constexpr std::size_t kMaxHostMessageBytes = 128 << 10;
constexpr int kMaxEventsPerPoll = 2048;
/// ENet's queues have no bound of their own, so a peer who falls this far behind is dropped.
constexpr int kMaxUnacknowledged = 4096;
constexpr enet_uint32 kSilenceMs = 10'000;
/// A ping and its answer each take a datagram of their own, and play keeps a connection alive without them.
constexpr enet_uint32 kPingEveryMs = 2000;
constexpr double kRollCallEveryS = 0.1;
/// Sent with a disconnection, which ENet would otherwise not tell from a timeout.
constexpr enet_uint32 kOnPurpose = 1;

PeerState& state_of(const ENetPeer& peer) { return *static_cast<PeerState*>(peer.data); }

/// If no slot is free, frees one of a peer that is half open, mute or being hung up on: the oldest from the caller's
/// own address, or else the oldest. So nobody can keep others out by opening connections.
void make_room(ENetHost& host) {
  ENetPeer* victim = nullptr;
  const auto rank = [&](const ENetPeer& peer) {
    return std::pair(peer.address.host != host.receivedAddress.host, state_of(peer).last_datagram_s);
  };
  for (ENetPeer& peer : std::span(host.peers, host.peerCount)) {
    if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
      // ENet gives the first free slot to the caller.
      state_of(peer).last_datagram_s = steady_now_s();
      return;
    }
    const bool in_use = (peer.flags & ENET_PEER_FLAG_NEEDS_DISPATCH) != 0 ||
                        (peer.state == ENET_PEER_STATE_CONNECTED && state_of(peer).has_spoken);
    if (!in_use && (victim == nullptr || rank(peer) < rank(*victim))) victim = &peer;
  }
  if (victim == nullptr) return;
  enet_peer_reset(victim);
  state_of(*victim).last_datagram_s = steady_now_s();
}

/// Notes when each datagram arrived, for the peer that its header names, and makes room for a new peer.
int stamp_datagram(ENetHost* host, ENetEvent* /*event*/) {
  if (host->receivedDataLength < 2) return 0;
  const std::size_t index = (host->receivedData[0] << 8 | host->receivedData[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
  if (index == ENET_PROTOCOL_MAXIMUM_PEER_ID && host->peerCount > 1) make_room(*host);
  if (index >= host->peerCount) return 0;
  const ENetPeer& peer = host->peers[index];
  if (peer.address.host == host->receivedAddress.host && peer.address.port == host->receivedAddress.port) {
    state_of(peer).last_datagram_s = steady_now_s() - datagram_age_s(host->socket);
  }
  return 0;
}

}  // namespace

/// One socket, and ENet's state for the peers who use it.
struct Endpoint {
  Endpoint(int max_peers, std::size_t max_message_bytes) : peers(max_peers) {
    enet_initialize();
    host.reset(enet_host_create(nullptr, max_peers, kChannels, 0, 0));
    if (!host) return;
    prepare_socket(socket());
    host->maximumPacketSize = max_message_bytes;
    host->maximumWaitingData = 16 * max_message_bytes;
    host->intercept = stamp_datagram;
    host->mtu = kMaxDatagramBytes;
    for (int i = 0; i < max_peers; ++i) {
      host->peers[i].data = &peers[i];
      host->peers[i].mtu = host->mtu;
    }
  }

  Socket socket() const { return static_cast<Socket>(host->socket); }

  /// Lets a socket on one address have the port of one on all addresses. It is allowed only while those are bound, so
  /// that no other program can do the same.
  void allow_overlap(bool allowed) const {
    enet_socket_set_option(host->socket, ENET_SOCKOPT_REUSEADDR, allowed ? 1 : 0);
  }

  bool bind(Address address) const {
    const ENetAddress wanted{address.host, address.port};
    return host && enet_socket_bind(host->socket, &wanted) == 0 &&
           enet_socket_get_address(host->socket, &host->address) == 0;
  }

  std::vector<PeerState> peers;
  std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host{nullptr, enet_host_destroy};
  bool has_peers = true;  ///< or may have; one without any costs a tick only a look at its socket
};

struct UdpTransport::State {
  /// The first has the address that was asked for.
  std::deque<Endpoint> endpoints;
  std::unordered_map<PeerId, ENetPeer*> connected;
  PeerId last_id = 0;
  bool is_client = false;
  double roll_call_s = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;
  std::optional<Inbox<Arrival>> inbox;

  /// A socket on all addresses answers from whichever the system picks, and a guest's firewall drops an answer that is
  /// not from the address that it called. So each address gets a socket of its own, and the first socket is left with
  /// those that the machine gains later. False if another program has the port on one of them.
  bool listen_on_each_address(int max_peers) {
    const std::uint16_t port = endpoints.front().host->address.port;
    endpoints.front().allow_overlap(true);
    std::set<std::uint32_t> addresses;
    for (const Interface& one : interfaces()) addresses.insert(one.address);
    for (const std::uint32_t address : addresses) {
      const Endpoint& own = endpoints.emplace_back(max_peers, kMaxClientMessageBytes);
      if (own.host) own.allow_overlap(true);
      if (own.bind({address, port})) continue;
      if (address_was_taken()) return false;
      endpoints.pop_back();
    }
    for (const Endpoint& endpoint : endpoints) endpoint.allow_overlap(false);
    return true;
  }

  void start_reading() {
    std::vector<Socket> sockets;
    sockets.reserve(endpoints.size());
    for (const Endpoint& endpoint : endpoints) sockets.push_back(endpoint.socket());
    // More than a tick or a frame brings. An owner who has stalled then stops acknowledging, as it would without a
    // thread.
    const std::size_t capacity = 256 + 8 * endpoints.front().peers.size();
    inbox.emplace(std::move(sockets), capacity, [this](std::vector<Arrival>& arrivals) { read(arrivals); });
  }

  void read(std::vector<Arrival>& arrivals) {
    if (const double now_s = steady_now_s(); now_s >= roll_call_s) {
      for (Endpoint& endpoint : endpoints) call_roll(endpoint, now_s, arrivals);
      roll_call_s = now_s + kRollCallEveryS;
    }
    for (Endpoint& endpoint : endpoints) {
      endpoint.has_peers = endpoint.has_peers || wait_readable(std::array{endpoint.socket()}, 0);
      if (endpoint.has_peers) service(*endpoint.host, arrivals);
    }
  }

  void service(ENetHost& host, std::vector<Arrival>& arrivals) {
    for (int events = 0; events < kMaxEventsPerPoll; ++events) {
      // A call fails on one oversized datagram, and after reading 256; neither harms the host.
      ENetEvent event{};
      const int result = enet_host_service(&host, &event, 0);
      if (result == 0) break;
      if (result > 0) handle(event, arrivals);
      if (result < 0) events += kMaxEventsPerPoll / 16;
    }
    bytes_received += std::exchange(host.totalReceivedData, 0);
  }

  void flush() {
    for (const Endpoint& endpoint : endpoints) {
      if (endpoint.has_peers) enet_host_flush(endpoint.host.get());
      bytes_sent += std::exchange(endpoint.host->totalSentData, 0);
    }
  }

  void handle(const ENetEvent& event, std::vector<Arrival>& arrivals) {
    PeerState& peer = state_of(*event.peer);
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      // The throttle would drop unreliable packets whenever the round trip varies.
      enet_peer_throttle_configure(event.peer, 5000, 2, 0);
      enet_peer_timeout(event.peer, 0, kSilenceMs, kSilenceMs);
      enet_peer_ping_interval(event.peer, kPingEveryMs);
      if (peer.id != 0) end(peer, Arrival::Kind::lost, arrivals);  // its slot was taken from it
      connected[peer.id = ++last_id] = event.peer;
      peer.has_spoken = false;
      peer.last_datagram_s = steady_now_s();
      arrivals.push_back({Arrival::Kind::connected, peer.id, steady_now_s(), {}, event.peer->address.host});
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      peer.has_spoken = true;
      const std::span data(event.packet->data, event.packet->dataLength);
      arrivals.push_back({Arrival::Kind::packet, peer.id, peer.last_datagram_s, {data.begin(), data.end()}});
      enet_packet_destroy(event.packet);
    } else {
      end(peer, event.data == kOnPurpose ? Arrival::Kind::left : Arrival::Kind::lost, arrivals);
    }
  }

  /// Ends the connections of peers who are silent or hopelessly behind.
  void call_roll(Endpoint& endpoint, double now_s, std::vector<Arrival>& arrivals) {
    if (!std::exchange(endpoint.has_peers, false)) return;
    for (ENetPeer& peer : std::span(endpoint.host->peers, endpoint.host->peerCount)) {
      // ENet's own timeout comes only with its next resend, which can be as long again.
      const bool silent =
          peer.state == ENET_PEER_STATE_CONNECTED && now_s - state_of(peer).last_datagram_s > kSilenceMs / 1000.0;
      if (silent || state_of(peer).unacknowledged > kMaxUnacknowledged) enet_peer_disconnect_now(&peer, 0);
      if (state_of(peer).id != 0 && peer.state == ENET_PEER_STATE_DISCONNECTED)
        end(state_of(peer), Arrival::Kind::lost, arrivals);
      if (peer.state != ENET_PEER_STATE_DISCONNECTED) endpoint.has_peers = true;
    }
  }

  void end(PeerState& peer, Arrival::Kind how, std::vector<Arrival>& arrivals) {
    connected.erase(peer.id);
    arrivals.push_back({how, std::exchange(peer.id, 0), steady_now_s()});
  }
};

UdpTransport::UdpTransport(std::unique_ptr<State> state) : state_(std::move(state)) {}
UdpTransport::UdpTransport(UdpTransport&&) noexcept = default;
UdpTransport& UdpTransport::operator=(UdpTransport&&) noexcept = default;

UdpTransport::~UdpTransport() {
  if (!state_) return;
  state_->inbox.reset();
  state_->flush();
  // A peer who was hung up on has been told why, and a disconnection would make ENet discard that message.
  for (const auto& [id, peer] : state_->connected) {
    if (peer->state == ENET_PEER_STATE_CONNECTED) enet_peer_disconnect_now(peer, kOnPurpose);
  }
}

Result<UdpTransport> UdpTransport::listen(Address address, int max_peers) {
  auto state = std::make_unique<State>();
  const bool listens = state->endpoints.emplace_back(max_peers, kMaxClientMessageBytes).bind(address) &&
                       (address.host != 0 || state->listen_on_each_address(max_peers));
  if (!listens) return fail("cannot listen on {}: {}", address.text(), socket_error());
  state->start_reading();
  return UdpTransport(std::move(state));
}

Result<UdpTransport> UdpTransport::connect(Address host) {
  auto state = std::make_unique<State>();
  state->is_client = true;
  const ENetAddress remote{host.host, host.port};
  // Bound at once, and not by its first datagram, so that it can be waited on.
  const Endpoint& endpoint = state->endpoints.emplace_back(1, kMaxHostMessageBytes);
  if (!endpoint.bind(host.is_loopback() ? Address::loopback() : Address{}) ||
      enet_host_connect(endpoint.host.get(), &remote, kChannels, 0) == nullptr) {
    return fail("cannot open a UDP socket: {}", socket_error());
  }
  state->start_reading();
  return UdpTransport(std::move(state));
}

void UdpTransport::receive(std::vector<Arrival>& arrivals) { state_->inbox->take(arrivals); }

void UdpTransport::send(std::span<const Packet> packets) {
  const auto lock = state_->inbox->lock();
  for (const Packet& packet : packets) {
    const auto found = state_->is_client ? state_->connected.begin() : state_->connected.find(packet.peer);
    if (found == state_->connected.end() || found->second->state != ENET_PEER_STATE_CONNECTED) continue;
    if (packet.delivery == Delivery::hang_up) {
      enet_peer_disconnect_later(found->second, kOnPurpose);
      continue;
    }
    const bool reliable = packet.delivery == Delivery::reliable;
    ENetPacket* const copy = enet_packet_create(packet.bytes.data(), packet.bytes.size(),
                                                reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (reliable) {
      copy->userData = &++state_of(*found->second).unacknowledged;
      if (state_of(*found->second).unacknowledged > kMaxUnacknowledged) state_->roll_call_s = 0;
      copy->freeCallback = [](ENetPacket* freed) { --*static_cast<int*>(freed->userData); };
    }
    // ENet holds what we send to the limit on what we accept.
    ENetHost& host = *found->second->host;
    const std::size_t incoming_limit = std::exchange(host.maximumPacketSize, kMaxHostMessageBytes);
    if (enet_peer_send(found->second, reliable ? kReliable : kUnreliable, copy) != 0) enet_packet_destroy(copy);
    host.maximumPacketSize = incoming_limit;
  }
  state_->flush();
}

const std::vector<Socket>& UdpTransport::sockets() const { return state_->inbox->sockets(); }

Address UdpTransport::address() const {
  const ENetAddress& bound = state_->endpoints.front().host->address;
  return {bound.host, bound.port};
}

std::uint64_t UdpTransport::bytes_sent() const { return state_->bytes_sent; }

std::uint64_t UdpTransport::bytes_received() const {
  const auto lock = state_->inbox->lock();
  return state_->bytes_received;
}

}  // namespace blueline
