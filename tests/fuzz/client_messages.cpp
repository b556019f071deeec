#include "server/host/host.hpp"
#include "server/lab/ground.hpp"
#include "tests/fuzz/pieces.hpp"

/// A seated client sends these packets, a tick apart, to a real host.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace blueline;
  static const HostConfig config{proving_ground(), "h3", RuleBook(model_names()).defaults()};
  Host host(config);
  std::vector<Arrival> joining;
  for (const PeerId peer : {1, 2}) {
    joining.push_back({Arrival::Kind::connected, peer});
    for (const ClientMessage& message :
         {ClientMessage(Hello{}), ClientMessage(Profile{.wants_reports = true, .wants_comparison = true}),
          ClientMessage(Input{.snapshot = config.first_tick})}) {
      joining.push_back({Arrival::Kind::packet, peer, 0, encode(message)});
    }
  }
  joining.push_back({Arrival::Kind::connected, 3});
  host.tick(0, joining);
  for (Bytes& packet : pieces({data, size}))
    host.tick(0, {{{Arrival::Kind::packet, 1, 0, packet}, {Arrival::Kind::packet, 3, 0, packet}}});
  for (int tick = 0; tick < 40; ++tick) host.tick(0, {});
  return 0;
}
