#include "shared/net/address.hpp"

#include <enet/enet.h>

#include <array>
#include <thread>

#include "shared/core/text.hpp"

namespace blueline {

Address Address::loopback(std::uint16_t port) { return {ENET_HOST_TO_NET_32(0x7f000001), port}; }

bool Address::is_loopback() const { return ENET_NET_TO_HOST_32(host) >> 24 == 127; }

std::string Address::host_text() const {
  const ENetAddress address{host, port};
  std::array<char, 16> dotted{};
  enet_address_get_host_ip(&address, dotted.data(), dotted.size());
  return dotted.data();
}

std::string Address::text() const { return fmt::format("{}:{}", host_text(), port); }

Result<Address> resolve(const std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon != text.rfind(':')) return fail("'{}' is not HOST or HOST:PORT; only IPv4 is supported", printable(text));
  const std::optional<double> port = colon == std::string::npos ? kDefaultPort : parse_number(text.substr(colon + 1));
  if (!port || *port < 1 || *port > 65535 || *port != std::floor(*port))
    return fail("the port in '{}' must be a number from 1 to 65535", printable(text));
  const std::string name(trim(text.substr(0, colon)));
  enet_initialize();
  ENetAddress address{};
  if (name.empty() || enet_address_set_host(&address, name.c_str()) != 0) {
    return fail("cannot find the host '{}'; check its spelling, or use its IPv4 address", printable(name));
  }
  return Address{address.host, static_cast<std::uint16_t>(*port)};
}

// Not std::async, whose future waits for the answer when it is dropped.
std::future<Result<Address>> resolve_later(std::string text) {
  std::packaged_task<Result<Address>()> task([text = std::move(text)] { return resolve(text); });
  std::future<Result<Address>> answer = task.get_future();
  std::thread(std::move(task)).detach();
  return answer;
}

}  // namespace blueline
