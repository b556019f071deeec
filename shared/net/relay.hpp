#pragma once

#include <memory>
#include <mutex>
#include <thread>

#include "shared/net/address.hpp"
#include "shared/net/impairment.hpp"

namespace blueline {

/// Puts a simulated link below ENet, so that acknowledgements suffer too. The client connects to the relay, on
/// loopback, and a thread passes datagrams between it and the host.
class Relay {
 public:
  static Result<std::unique_ptr<Relay>> start(Address host, const LinkSettings& link, std::uint64_t seed);

  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  /// Passes on what the client has already sent, without delay, so that the host hears it leave.
  ~Relay();

  Address address() const { return address_; }
  void set_link(const LinkSettings& link);

 private:
  Relay() = default;
  void run(const std::stop_token& stop, std::uint64_t seed);

  Address host_;
  Address address_;
  int client_socket_ = -1;
  int host_socket_ = -1;
  std::mutex mutex_;
  LinkSettings link_;
  std::jthread thread_;
};

}  // namespace blueline
