#include "server/host/mail.hpp"

namespace blueline {
namespace {

/// What the next tick outdates is not worth sending again.
Delivery delivery_of(const HostMessage& message) {
  return std::holds_alternative<Snapshot>(message) || std::holds_alternative<Missiles>(message) ? Delivery::unreliable
                                                                                                : Delivery::reliable;
}

}  // namespace

Letter::Letter(HostMessage message)
    : delivery(delivery_of(message)),
      travels_open(blueline::travels_open(message)),
      parts(is_goodbye(message)),
      bytes(encode(std::move(message))) {}

void Mail::post(PeerId peer, Letter letter) {
  const auto stream = letter.travels_open ? streams_.end() : streams_.find(peer);
  if (stream != streams_.end()) {
    letter.bytes = encode(HostMessage(Sealed{stream->second.seal(letter.bytes)}));
  } else if (!letter.travels_open && !letter.parts) {
    return;
  }
  packets.push_back({peer, letter.delivery, std::move(letter.bytes)});
}

void Mail::turn_away(PeerId peer, std::string reason) {
  send(peer, Farewell{std::move(reason)});
  packets.push_back({peer, Delivery::hang_up});
}

}  // namespace blueline
