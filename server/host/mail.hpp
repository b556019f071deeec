#pragma once

#include <unordered_map>

#include "shared/protocol/host_messages.hpp"
#include "shared/protocol/session.hpp"

namespace blueline {

/// A message that is encoded once, for any number of peers.
struct Letter {
  explicit Letter(HostMessage message);

  Delivery delivery;
  bool travels_open;
  bool parts;  ///< it ends the connection, and so goes even to a peer who has no keys
  Bytes bytes;
};

/// The host's outgoing packets.
class Mail {
 public:
  std::vector<Packet> packets;

  /// From now until `forget`, what goes to this peer is sealed, unless it is of a kind that travels in the open. Any
  /// other peer gets only those kinds, and goodbyes.
  void seal_for(PeerId peer, SecretStream stream) { streams_.insert_or_assign(peer, std::move(stream)); }
  void forget(PeerId peer) { streams_.erase(peer); }

  void send(PeerId peer, HostMessage message) { post(peer, Letter(std::move(message))); }
  void post(PeerId peer, Letter letter);
  void turn_away(PeerId peer, std::string reason);

 private:
  std::unordered_map<PeerId, SecretStream> streams_;
};

}  // namespace blueline
