#include "server/lab/ground.hpp"
#include "tests/fuzz/pieces.hpp"
#include "tests/support/answerer.hpp"
#include "tests/support/caller.hpp"

namespace blueline {
namespace {

const MapPtr& ground() {
  static const MapPtr map = proving_ground();
  return map;
}

/// What a real host sends to a player who joins and spawns.
std::vector<Bytes> real_opening() {
  Host host({ground(), "h3", RuleBook(model_names()).defaults()});
  Caller caller(host, 1);
  host.tick(0, {{caller.packet(Join{}), caller.packet(Profile{}), caller.packet(Input{})}});
  return caller.take_mail();
}

}  // namespace
}  // namespace blueline

/// A host sends these packets, a frame apart, to a real player who is in the match or, for odd sizes, is still joining.
/// They are sealed, and also go as they are to a player who has only connected.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace blueline;
  static const std::vector<Bytes> opening = real_opening();
  Player player({.maps = store_of(ground())});
  Player stranger({});
  stranger.receive(0, {{{Arrival::Kind::connected}}});
  Answerer host(player);
  if (size % 2 == 0) {
    for (const Bytes& message : opening) player.receive(0, {{host.sealed(message)}});
  }
  for (double now_s = 0; const Bytes& packet : pieces({data, size})) {
    now_s += 0.03;
    Arrival arrival = host.sealed(packet);
    arrival.at_s = now_s;
    player.receive(now_s, {{arrival}});
    stranger.receive(now_s, {{Answerer::as_is(packet)}});
    if (player.playing()) player.act({.move = kForward, .turn_deg = {1, 1}, .fire = true});
  }
  return 0;
}
