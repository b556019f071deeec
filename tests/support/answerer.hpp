#pragma once

#include "shared/player/player.hpp"

namespace blueline {

/// The bare host end of a connection to a player, which may send whatever it likes.
class Answerer {
 public:
  /// Shakes hands with the password that it believes in.
  explicit Answerer(Player& player, std::string_view password = "") : player_(player) {
    player.receive(0, {{{Arrival::Kind::connected}}});
    const auto hello =
        std::get<Hello>(decode_client_message(std::exchange(player.outbox(), {}).at(0).bytes, 0).value());
    const Handshake handshake(Handshake::Side::host, password, hello.nonce);
    session_ = handshake.finish(hello.share);
    player.receive(0, {{as_is(encode(HostHello{!password.empty(), handshake.share()}))}});
  }

  static Arrival as_is(Bytes bytes) { return {Arrival::Kind::packet, 0, 0, std::move(bytes)}; }
  Arrival sealed(const Bytes& bytes) { return as_is(encode(HostMessage(Sealed{session_->to_player.seal(bytes)}))); }

  /// Those of the player's sealed messages since the last call that open.
  std::vector<ClientMessage> take_messages() {
    std::vector<ClientMessage> messages;
    for (const Packet& packet : std::exchange(player_.outbox(), {})) {
      const ClientMessage message = decode_client_message(packet.bytes, 0).value();
      const Sealed* const sealed = std::get_if<Sealed>(&message);
      if (const std::optional<Bytes> opened = sealed != nullptr ? session_->to_host.open(sealed->bytes) : std::nullopt)
        messages.push_back(decode_client_message(*opened, 0).value());
    }
    return messages;
  }

 private:
  Player& player_;
  std::optional<Session> session_;
};

}  // namespace blueline
