#include <uv.h>
#include <winsock2.h>

#include <algorithm>
#include <bit>

#include "shared/os/clock.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {

void prepare_socket(Socket socket) {
  SetHandleInformation(std::bit_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
  // Otherwise the ICMP answer from one guest who has gone fails the next read, whoever's datagram is waiting.
  BOOL reported = FALSE;
  DWORD unused = 0;
  WSAIoctl(socket, SIO_UDP_CONNRESET, &reported, sizeof reported, nullptr, 0, &unused, nullptr, nullptr);
}

// Windows allows it as it is, and its SO_REUSEADDR would take a port from its holder.
void allow_quick_reopening(Socket /*socket*/) {}

bool system_stamps_datagrams() { return false; }
double datagram_age_s(Socket /*socket*/) { return 0; }

// A wait on sockets may end a timer interrupt late, so the last stretch is short sleeps, with a look after each.
bool wait_readable(std::span<const Socket> sockets, double timeout_s) {
  constexpr double kLastStretchS = 0.0015;
  constexpr double kLookEveryS = 0.0005;
  std::vector<WSAPOLLFD> watched;
  watched.reserve(sockets.size());
  for (const Socket socket : sockets) watched.push_back({static_cast<SOCKET>(socket), POLLRDNORM, 0});
  const double end_s = steady_now_s() + timeout_s;
  const int wait_ms = static_cast<int>(std::max(timeout_s - kLastStretchS, 0.0) * 1000);
  if (WSAPoll(watched.data(), watched.size(), wait_ms) > 0) return true;
  while (steady_now_s() + kLookEveryS < end_s) {
    sleep_until(steady_now_s() + kLookEveryS);
    if (WSAPoll(watched.data(), watched.size(), 0) > 0) return true;
  }
  sleep_until(end_s);
  return false;
}

std::string socket_error() { return uv_strerror(uv_translate_sys_error(WSAGetLastError())); }

// A holder who has asked for the port alone, or is another user, makes the refusal a lack of access.
bool address_was_taken() { return WSAGetLastError() == WSAEADDRINUSE || WSAGetLastError() == WSAEACCES; }

}  // namespace blueline
