#pragma once

#include "shared/net/relay.hpp"
#include "shared/net/udp_transport.hpp"
#include "shared/player/player.hpp"

namespace blueline {

/// A Player joined to a real host, over UDP and through its simulated link.
class UdpPlayer {
 public:
  enum class Link { simulated, plain };

  /// A `plain` link cannot be impaired, and saves a thread.
  static Result<std::unique_ptr<UdpPlayer>> join(Address host, PlayerConfig config, Link link = Link::simulated);

  /// Starts a frame. Fails once the host has gone, or has not answered in time.
  Result<> receive();
  /// Ends a frame.
  void send();

  /// After a failure: whether the host was silent or has stopped, and so may yet come back, or has turned us away.
  bool may_retry() const { return player_.lost() || player_.host_stopped() || !player_.ending(); }
  Address host() const { return host_; }
  Player& player() { return player_; }
  const UdpTransport& transport() const { return transport_; }

 private:
  UdpPlayer(Address host, PlayerConfig config, std::unique_ptr<Relay> relay, UdpTransport transport);

  Address host_;
  double answer_due_s_;
  Player player_;
  std::unique_ptr<Relay> relay_;
  UdpTransport transport_;
  std::vector<Arrival> arrivals_;
};

}  // namespace blueline
