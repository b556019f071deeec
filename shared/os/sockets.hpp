#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace blueline {

/// IPv4 addresses, in network byte order.
struct Interface {
  std::uint32_t address = 0;
  std::uint32_t broadcast = 0;
};

/// This machine's interfaces that are up, loopback last.
std::vector<Interface> interfaces();

/// How long the datagram just read from `socket` had waited there. With it, polling is not counted as latency.
double datagram_age_s(int socket);

/// Waits until either socket can be read, for at most `timeout_s`.
void wait_readable(int socket_a, int socket_b, double timeout_s);

/// Why the last socket call failed.
std::string socket_error();

}  // namespace blueline
