#pragma once

#include <optional>

#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {

struct Datagram {
  Address from;
  double at_s = 0;  ///< when it reached the machine, on the clock of steady_now_s
  Bytes bytes;
};

/// A plain UDP socket that never waits.
class DatagramSocket {
 public:
  enum class Port { own, shared };

  /// Every socket on a `shared` port gets each broadcast to it.
  static Result<DatagramSocket> open(Address address, Port port = Port::own);

  DatagramSocket(DatagramSocket&& other) noexcept : handle_(std::exchange(other.handle_, kNoSocket)) {}
  DatagramSocket& operator=(DatagramSocket&&) = delete;
  ~DatagramSocket();

  Socket handle() const { return handle_; }
  Address address() const;
  void send(Address to, Bytes bytes) const;
  /// Appends what has arrived, up to `limit` datagrams.
  void receive(int limit, std::vector<Datagram>& datagrams) const;

 private:
  explicit DatagramSocket(Socket handle) : handle_(handle) {}

  Socket handle_;
};

}  // namespace blueline
