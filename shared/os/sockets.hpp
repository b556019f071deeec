#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace blueline {

/// Wide enough for any system's handle.
using Socket = std::int64_t;
inline constexpr Socket kNoSocket = -1;

/// IPv4 addresses, in network byte order.
struct Interface {
  std::uint32_t address = 0;
  std::uint32_t broadcast = 0;
};

/// This machine's interfaces that are up, loopback last.
/// Windows may take tens of milliseconds to say.
std::vector<Interface> interfaces();
bool is_own_address(std::uint32_t address);

/// Call it on each new UDP socket. Programs that this one starts do not inherit the socket, and a datagram that was
/// turned away at the far end is not reported as an error.
void prepare_socket(Socket socket);

/// Lets a TCP port be listened on again as soon as it is closed, but never by two programs at once.
void allow_quick_reopening(Socket socket);

/// Whether the system notes when each datagram arrives. If not, it must be read at once for that to be known.
bool system_stamps_datagrams();
/// How long the datagram just read from `socket` had waited there, if the system says; otherwise 0.
double datagram_age_s(Socket socket);

/// Whether any of the sockets can be read, within `timeout_s`.
bool wait_readable(std::span<const Socket> sockets, double timeout_s);

/// Why the last socket call failed.
std::string socket_error();
/// Whether that was because another socket has the address.
bool address_was_taken();

}  // namespace blueline
