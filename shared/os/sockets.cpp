#include "shared/os/sockets.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <ctime>

namespace blueline {

std::vector<Interface> interfaces() {
  std::vector<Interface> found;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return found;
  const auto bits = [](const sockaddr* address) {
    return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
  };
  for (const ifaddrs* i = list; i != nullptr; i = i->ifa_next) {
    if (i->ifa_addr == nullptr || i->ifa_addr->sa_family != AF_INET || (i->ifa_flags & IFF_UP) == 0) continue;
    found.push_back({bits(i->ifa_addr), bits(i->ifa_addr) | ~bits(i->ifa_netmask)});
  }
  freeifaddrs(list);
  std::ranges::stable_partition(found, [](const Interface& i) { return ntohl(i.address) >> 24 != IN_LOOPBACKNET; });
  return found;
}

double datagram_age_s(int socket) {
  timespec arrived{};
  timespec now{};
  if (ioctl(socket, SIOCGSTAMPNS, &arrived) != 0) return 0;
  clock_gettime(CLOCK_REALTIME, &now);
  const double age_s =
      static_cast<double>(now.tv_sec - arrived.tv_sec) + static_cast<double>(now.tv_nsec - arrived.tv_nsec) * 1e-9;
  return std::clamp(age_s, 0.0, 10.0);  // the stamp is wall-clock time, which can step
}

void wait_readable(int socket_a, int socket_b, double timeout_s) {
  std::array<pollfd, 2> sockets{{{socket_a, POLLIN, 0}, {socket_b, POLLIN, 0}}};
  double whole_s = 0;
  const double fraction_s = std::modf(std::max(timeout_s, 0.0), &whole_s);
  const timespec timeout{static_cast<time_t>(whole_s), static_cast<long>(fraction_s * 1e9)};
  ppoll(sockets.data(), sockets.size(), &timeout, nullptr);
}

std::string socket_error() { return std::strerror(errno); }

}  // namespace blueline
