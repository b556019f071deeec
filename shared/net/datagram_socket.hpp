#pragma once

#include <optional>

#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"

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

  DatagramSocket(DatagramSocket&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}
  DatagramSocket& operator=(DatagramSocket&&) = delete;
  ~DatagramSocket();

  int handle() const { return handle_; }
  Address address() const;
  void send(Address to, Bytes bytes) const;
  /// What has arrived, up to `limit` datagrams.
  std::vector<Datagram> receive(int limit) const;

 private:
  explicit DatagramSocket(int handle) : handle_(handle) {}

  int handle_;
};

}  // namespace blueline
