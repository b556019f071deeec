#pragma once

#include "server/host/host.hpp"

namespace blueline {

/// The bare client end of a connection to a host, which may send whatever it likes.
class Caller {
 public:
  /// Shakes hands, which takes the host a tick.
  Caller(Host& host, PeerId peer, std::string_view password = "") : host_(host), peer_(peer) {
    const Handshake handshake(Handshake::Side::player, password, random_digest());
    host.tick(0, {{{Arrival::Kind::connected, peer},
                   as_is(encode(Hello{kProtocolVersion, handshake.nonce(), handshake.share()}))}});
    session_ = handshake.finish(std::get<HostHello>(decode_host_message(take_mail().at(0), 0).value()).share);
  }

  const Digest& binding() const { return session_->binding; }

  Arrival as_is(Bytes bytes) const { return {Arrival::Kind::packet, peer_, 0, std::move(bytes)}; }
  Arrival sealed(const Bytes& bytes) { return as_is(encode(ClientMessage(Sealed{session_->to_host.seal(bytes)}))); }
  /// As an honest client would send it.
  Arrival packet(const ClientMessage& message) {
    return travels_open(message) ? as_is(encode(message)) : sealed(encode(message));
  }

  /// What the host has sent to this peer since the last call, opened.
  std::vector<Bytes> take_mail() {
    std::vector<Bytes> messages;
    std::erase_if(host_.mail().packets, [&](const Packet& packet) {
      if (packet.peer != peer_) return false;
      const std::optional<HostMessage> message = decode_host_message(packet.bytes, 0);
      const Sealed* const sealed = message ? std::get_if<Sealed>(&*message) : nullptr;
      if (message)
        messages.push_back(sealed != nullptr ? session_->to_player.open(sealed->bytes).value() : packet.bytes);
      return true;
    });
    return messages;
  }

 private:
  Host& host_;
  PeerId peer_;
  std::optional<Session> session_;
};

}  // namespace blueline
