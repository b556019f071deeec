#include "server/host/host.hpp"
#include "server/lab/ground.hpp"
#include "shared/player/player.hpp"
#include "tests/fuzz/pieces.hpp"

namespace blueline {
namespace {

const MapPtr& ground() {
  static const MapPtr map = proving_ground();
  return map;
}

/// What a real host sends to a player who joins and spawns.
std::vector<Arrival> real_opening() {
  Host host({ground(), "h3", RuleBook(model_names()).defaults()});
  host.tick(0, {{{Arrival::Kind::connected, 1},
                 {Arrival::Kind::packet, 1, 0, encode(Hello{})},
                 {Arrival::Kind::packet, 1, 0, encode(Profile{})},
                 {Arrival::Kind::packet, 1, 0, encode(Input{})}}});
  std::vector<Arrival> arrivals;
  arrivals.reserve(host.mail().packets.size());
  for (const Packet& packet : host.mail().packets) arrivals.push_back({Arrival::Kind::packet, 1, 0, packet.bytes});
  return arrivals;
}

}  // namespace
}  // namespace blueline

/// A host sends these packets, a frame apart, to a real player who is in the match or, for odd sizes, is still joining.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace blueline;
  static const std::vector<Arrival> opening = real_opening();
  Player player({.maps = store_of(ground())});
  player.receive(0, {{{Arrival::Kind::connected}}});
  if (size % 2 == 0) player.receive(0, opening);
  for (double now_s = 0; Bytes & packet : pieces({data, size})) {
    now_s += 0.03;
    player.receive(now_s, {{{Arrival::Kind::packet, 1, now_s, std::move(packet)}}});
    if (player.playing()) player.act({.move = kForward, .turn_deg = {1, 1}, .fire = true});
  }
  return 0;
}
