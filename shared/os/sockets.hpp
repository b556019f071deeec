#pragma once

#include <string>
#include <vector>

namespace blueline {

/// This machine's IPv4 addresses on interfaces that are up, loopback last.
std::vector<std::string> local_addresses();

/// How long the datagram just read from `socket` had waited there. With it, polling is not counted as latency.
double datagram_age_s(int socket);

/// Waits until either socket can be read, for at most `timeout_s`.
void wait_readable(int socket_a, int socket_b, double timeout_s);

/// Why the last socket call failed.
std::string socket_error();

}  // namespace blueline
