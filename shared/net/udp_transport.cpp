#include "shared/net/udp_transport.hpp"

#include <enet/enet.h>

#include <unordered_map>

#include "shared/os/process.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {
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

struct PeerState {
  PeerId id = 0;  ///< 0 while not connected
  double last_datagram_s = 0;
  bool has_spoken = false;
  int unacknowledged = 0;  ///< reliable packets
};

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

struct UdpTransport::State {
  std::vector<PeerState> peers;
  std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host{nullptr, enet_host_destroy};
  std::unordered_map<PeerId, ENetPeer*> connected;
  PeerId last_id = 0;
  bool is_client = false;
  double roll_call_s = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;

  bool open(const ENetAddress* address, int max_peers, std::size_t max_message_bytes) {
    enet_initialize();
    host.reset(enet_host_create(address, max_peers, kChannels, 0, 0));
    if (!host) return false;
    host->maximumPacketSize = max_message_bytes;
    host->maximumWaitingData = 16 * max_message_bytes;
    host->intercept = stamp_datagram;
    peers.resize(max_peers);
    host->mtu = kMaxDatagramBytes;
    for (int i = 0; i < max_peers; ++i)
      std::tie(host->peers[i].data, host->peers[i].mtu) = std::pair(&peers[i], host->mtu);
    return true;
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
  void call_roll(double now_s, std::vector<Arrival>& arrivals) {
    for (ENetPeer& peer : std::span(host->peers, host->peerCount)) {
      // ENet's own timeout comes only with its next resend, which can be as long again.
      const bool silent =
          peer.state == ENET_PEER_STATE_CONNECTED && now_s - state_of(peer).last_datagram_s > kSilenceMs / 1000.0;
      if (silent || state_of(peer).unacknowledged > kMaxUnacknowledged) enet_peer_disconnect_now(&peer, 0);
      if (state_of(peer).id != 0 && peer.state == ENET_PEER_STATE_DISCONNECTED)
        end(state_of(peer), Arrival::Kind::lost, arrivals);
    }
    roll_call_s = now_s + kRollCallEveryS;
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
  enet_host_flush(state_->host.get());
  // A peer who was hung up on has been told why, and a disconnection would make ENet discard that message.
  for (const auto& [id, peer] : state_->connected) {
    if (peer->state == ENET_PEER_STATE_CONNECTED) enet_peer_disconnect_now(peer, kOnPurpose);
  }
}

Result<UdpTransport> UdpTransport::listen(Address address, int max_peers) {
  auto state = std::make_unique<State>();
  const ENetAddress bound{address.host, address.port};
  if (!state->open(&bound, max_peers, kMaxClientMessageBytes))
    return fail("cannot listen on {}: {}", address.text(), socket_error());
  return UdpTransport(std::move(state));
}

Result<UdpTransport> UdpTransport::connect(Address host) {
  auto state = std::make_unique<State>();
  state->is_client = true;
  const ENetAddress remote{host.host, host.port};
  if (!state->open(nullptr, 1, kMaxHostMessageBytes) ||
      enet_host_connect(state->host.get(), &remote, kChannels, 0) == nullptr) {
    return fail("cannot open a UDP socket: {}", socket_error());
  }
  return UdpTransport(std::move(state));
}

void UdpTransport::receive(std::vector<Arrival>& arrivals) {
  ENetHost* const host = state_->host.get();
  if (const double now_s = steady_now_s(); now_s >= state_->roll_call_s) state_->call_roll(now_s, arrivals);
  for (int events = 0; events < kMaxEventsPerPoll; ++events) {
    // A call fails on one oversized datagram, and after reading 256; neither harms the host.
    ENetEvent event{};
    const int result = enet_host_service(host, &event, 0);
    if (result == 0) break;
    if (result > 0) state_->handle(event, arrivals);
    if (result < 0) events += kMaxEventsPerPoll / 16;
  }
  state_->bytes_received += std::exchange(host->totalReceivedData, 0);
}

void UdpTransport::send(std::span<const Packet> packets) {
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
    ENetHost& host = *state_->host;
    const std::size_t incoming_limit = std::exchange(host.maximumPacketSize, kMaxHostMessageBytes);
    if (enet_peer_send(found->second, reliable ? kReliable : kUnreliable, copy) != 0) enet_packet_destroy(copy);
    host.maximumPacketSize = incoming_limit;
  }
  enet_host_flush(state_->host.get());
  state_->bytes_sent += std::exchange(state_->host->totalSentData, 0);
}

int UdpTransport::handle() const { return state_->host->socket; }
Address UdpTransport::address() const { return {state_->host->address.host, state_->host->address.port}; }
std::uint64_t UdpTransport::bytes_sent() const { return state_->bytes_sent; }
std::uint64_t UdpTransport::bytes_received() const { return state_->bytes_received; }

}  // namespace blueline
