#pragma once

#include <functional>
#include <future>
#include <map>

#include "shared/net/datagram_socket.hpp"
#include "shared/net/inbox.hpp"
#include "shared/protocol/discovery_messages.hpp"

namespace blueline {

/// A host's side of discovery.
class Responder {
 public:
  explicit Responder(DatagramSocket socket);

  /// Answers the probes that wait. `describe` is called only if there is one.
  void answer(const std::function<Advert()>& describe);
  /// For waiting on.
  Socket socket() const { return socket_.handle(); }

 private:
  DatagramSocket socket_;
  Inbox<Datagram> inbox_;
};

struct FoundHost {
  Advert advert;  ///< with the address to join at
  int ping_ms = 0;
  double heard_s = 0;
  bool on_every_address = false;  ///< of its machine
};

/// Finds hosts, by broadcasting a probe on every interface each second.
class Finder {
 public:
  explicit Finder(DatagramSocket socket);

  /// The hosts that have answered lately, by name.
  std::vector<FoundHost> poll();

 private:
  DatagramSocket socket_;
  Inbox<Datagram> inbox_;
  std::vector<Interface> interfaces_ = interfaces();
  std::future<std::vector<Interface>> next_interfaces_;  ///< asked for aside, since that can take longer than a frame
  std::uint32_t probe_ = 0;
  double probed_s_ = 0;
  std::map<std::uint64_t, FoundHost> hosts_;
};

}  // namespace blueline
