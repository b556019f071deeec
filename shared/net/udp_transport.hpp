#pragma once

#include <memory>
#include <span>

#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {

/// Connections over UDP, through ENet. Nothing here waits.
class UdpTransport {
 public:
  /// On every address if `address` names none; each caller is then answered from the address that they called.
  static Result<UdpTransport> listen(Address address, int max_peers);
  static Result<UdpTransport> connect(Address host);

  UdpTransport(UdpTransport&&) noexcept;
  UdpTransport& operator=(UdpTransport&&) noexcept;
  /// Tells the peers that the connection is closed.
  ~UdpTransport();

  /// Appends what has arrived, stamped on the clock of steady_now_s.
  void receive(std::vector<Arrival>& arrivals);
  /// A client's packets go to its host, whatever peer they name.
  void send(std::span<const Packet> packets);

  /// For waiting on.
  const std::vector<Socket>& sockets() const;
  /// Where it listens; this tells which port the system chose for port 0.
  Address address() const;
  /// UDP payload so far, with ENet's own.
  std::uint64_t bytes_sent() const;
  std::uint64_t bytes_received() const;

 private:
  struct State;
  explicit UdpTransport(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace blueline
