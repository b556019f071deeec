#pragma once

#include <functional>
#include <map>

#include "shared/net/datagram_socket.hpp"
#include "shared/protocol/discovery_messages.hpp"

namespace blueline {

/// Answers the probes that wait on a host's discovery socket. `describe` is called only if there is one.
void answer_probes(const DatagramSocket& socket, const std::function<Advert()>& describe);

struct FoundHost {
  Advert advert;  ///< with the address to join at
  int ping_ms = 0;
  double heard_s = 0;
};

/// Finds hosts, by broadcasting a probe on every interface each second.
class Finder {
 public:
  explicit Finder(DatagramSocket socket) : socket_(std::move(socket)) {}

  /// The hosts that have answered lately, by name.
  std::vector<FoundHost> poll();

 private:
  DatagramSocket socket_;
  std::uint32_t probe_ = 0;
  double probed_s_ = 0;
  std::map<std::uint64_t, FoundHost> hosts_;
};

}  // namespace blueline
