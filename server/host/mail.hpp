#pragma once

#include "shared/protocol/host_messages.hpp"

namespace blueline {

/// What the next tick outdates is not worth sending again.
inline Delivery delivery_of(const HostMessage& message) {
  return std::holds_alternative<Snapshot>(message) || std::holds_alternative<Missiles>(message) ? Delivery::unreliable
                                                                                                : Delivery::reliable;
}

/// The host's outgoing packets.
struct Mail {
  std::vector<Packet> packets;

  void send(PeerId peer, HostMessage message) {
    const Delivery delivery = delivery_of(message);
    packets.push_back({peer, delivery, encode(std::move(message))});
  }
  void turn_away(PeerId peer, std::string reason) {
    send(peer, Farewell{std::move(reason)});
    packets.push_back({peer, Delivery::hang_up});
  }
};

}  // namespace blueline
