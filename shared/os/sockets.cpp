#include "shared/os/sockets.hpp"

#include <uv.h>

#include <algorithm>

namespace blueline {

std::vector<Interface> interfaces() {
  std::vector<Interface> found;
  uv_interface_address_t* list = nullptr;
  int count = 0;
  if (uv_interface_addresses(&list, &count) != 0) return found;
  for (const bool loopback : {false, true}) {
    for (const uv_interface_address_t& one : std::span(list, count)) {
      if (one.address.address4.sin_family != AF_INET || (one.is_internal != 0) != loopback) continue;
      const std::uint32_t address = one.address.address4.sin_addr.s_addr;
      const std::uint32_t mask = one.netmask.netmask4.sin_addr.s_addr;
      found.push_back({address, address | ~mask});
    }
  }
  uv_free_interface_addresses(list, count);
  return found;
}

bool is_own_address(std::uint32_t address) {
  return std::ranges::count(interfaces(), address, &Interface::address) > 0;
}

}  // namespace blueline
