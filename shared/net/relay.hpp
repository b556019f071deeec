#pragma once

#include <memory>
#include <mutex>
#include <thread>

#include "shared/net/datagram_socket.hpp"
#include "shared/net/impairment.hpp"

namespace blueline {

/// Puts a simulated link below ENet, so that acknowledgements suffer too. The client connects to the relay, on
/// loopback, and a thread passes datagrams between it and the host. When it is destroyed it passes on what the client
/// has already sent, without delay, so that the host hears it leave.
class Relay {
 public:
  static Result<std::unique_ptr<Relay>> start(Address host, const LinkSettings& link, std::uint64_t seed);

  Address address() const { return client_side_.address(); }
  void set_link(const LinkSettings& link);

 private:
  Relay(Address host, DatagramSocket client_side, DatagramSocket host_side, const LinkSettings& link,
        std::uint64_t seed);
  void run(const std::stop_token& stop, std::uint64_t seed);

  Address host_;
  DatagramSocket client_side_;
  DatagramSocket host_side_;
  std::mutex mutex_;
  LinkSettings link_;
  std::jthread thread_;
};

}  // namespace blueline
