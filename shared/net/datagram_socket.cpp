#include "shared/net/datagram_socket.hpp"

#include <enet/enet.h>

#include <array>

#include "shared/os/clock.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {
namespace {

/// The order of its fields differs between systems.
ENetBuffer buffer_of(std::span<std::uint8_t> bytes) {
  ENetBuffer buffer{};
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  return buffer;
}

}  // namespace

Result<DatagramSocket> DatagramSocket::open(Address address, Port port) {
  enet_initialize();
  DatagramSocket socket(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM));
  prepare_socket(socket.handle_);
  enet_socket_set_option(socket.handle_, ENET_SOCKOPT_NONBLOCK, 1);
  enet_socket_set_option(socket.handle_, ENET_SOCKOPT_BROADCAST, 1);
  enet_socket_set_option(socket.handle_, ENET_SOCKOPT_REUSEADDR, port == Port::shared ? 1 : 0);
  const ENetAddress bound{address.host, address.port};
  if (enet_socket_bind(socket.handle_, &bound) != 0)
    return fail("cannot open a UDP socket on {}: {}", address.text(), socket_error());
  return socket;
}

DatagramSocket::~DatagramSocket() { enet_socket_destroy(handle_); }

Address DatagramSocket::address() const {
  ENetAddress bound{};
  enet_socket_get_address(handle_, &bound);
  return {bound.host, bound.port};
}

void DatagramSocket::send(Address to, Bytes bytes) const {
  const ENetAddress address{to.host, to.port};
  const ENetBuffer buffer = buffer_of(bytes);
  enet_socket_send(handle_, &address, &buffer, 1);
}

void DatagramSocket::receive(int limit, std::vector<Datagram>& datagrams) const {
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> data;
  ENetBuffer buffer = buffer_of(data);
  for (ENetAddress from{}; limit > 0; --limit) {
    const int size = enet_socket_receive(handle_, &from, &buffer, 1);
    if (size == 0) break;
    if (size > 0)
      datagrams.push_back(
          {{from.host, from.port}, steady_now_s() - datagram_age_s(handle_), {data.begin(), data.begin() + size}});
  }
}

}  // namespace blueline
