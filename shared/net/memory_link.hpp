#pragma once

#include "shared/net/impairment.hpp"

namespace blueline {

/// One player's connection to a host in the same process, in whatever time its user supplies.
class MemoryLink {
 public:
  MemoryLink(PeerId peer, std::uint64_t seed, double now_s)
      : peer_(peer), up_(Random(seed, 1)), down_(Random(seed, 2)) {
    up_.send_reliably({Arrival::Kind::connected, peer, now_s}, {});
    down_.send_reliably({Arrival::Kind::connected, peer, now_s}, {});
  }

  PeerId peer() const { return peer_; }

  void send_to_host(Packet packet, double now_s, const LinkSettings& link) {
    send(up_, std::move(packet), now_s, link);
  }
  void send_to_player(Packet packet, double now_s, const LinkSettings& link) {
    send(down_, std::move(packet), now_s, link);
  }
  void collect_for_host(double now_s, std::vector<Arrival>& arrivals) { up_.collect(now_s, arrivals); }
  void collect_for_player(double now_s, std::vector<Arrival>& arrivals) { down_.collect(now_s, arrivals); }

 private:
  void send(Lane& lane, Packet packet, double now_s, const LinkSettings& link) const {
    const Arrival::Kind kind = packet.delivery == Delivery::hang_up ? Arrival::Kind::left : Arrival::Kind::packet;
    Arrival arrival{kind, peer_, now_s, std::move(packet.bytes)};
    if (packet.delivery == Delivery::unreliable) {
      lane.send(std::move(arrival), link);
    } else {
      lane.send_reliably(std::move(arrival), link);
    }
  }

  PeerId peer_;
  Lane up_;
  Lane down_;
};

}  // namespace blueline
