#pragma once

#include <cstdint>
#include <vector>

namespace blueline {

using Bytes = std::vector<std::uint8_t>;

/// Names one connection for as long as the program runs. A client's only peer is its host.
using PeerId = std::uint64_t;

/// No datagram has more payload than this, so that no network fragments one.
inline constexpr std::size_t kMaxDatagramBytes = 1200;
/// ENet would split a longer unreliable packet, and send its pieces reliably.
inline constexpr std::size_t kMaxUnreliableBytes = kMaxDatagramBytes - 28;

enum class Delivery : std::uint8_t {
  unreliable,  ///< may be lost, repeated or reordered
  reliable,    ///< once, and in order with other reliable packets
  hang_up,     ///< closes the connection after what was sent reliably
};

/// What a host or a player gives to a transport.
struct Packet {
  PeerId peer = 0;
  Delivery delivery = Delivery::unreliable;
  Bytes bytes;
};

/// What a transport gives to a host or a player.
struct Arrival {
  enum class Kind : std::uint8_t {
    connected,
    packet,
    left,  ///< the other end closed the connection
    lost,  ///< it fell silent
  };

  Kind kind = Kind::packet;
  PeerId peer = 0;
  double at_s = 0;  ///< when it reached the machine, which may be before it was polled for
  Bytes bytes;
  std::uint32_t address = 0;  ///< of the machine that connected
};

}  // namespace blueline
