#include "server/lab/ground.hpp"
#include "tests/fuzz/pieces.hpp"
#include "tests/support/caller.hpp"

/// These packets reach a real host, a tick apart: sealed from a seated client and from one that has only shaken hands,
/// and as they are from another seated client and from one that has only connected.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace blueline;
  static const HostConfig config{proving_ground(), "h3", RuleBook(model_names()).defaults()};
  Host host(config);
  std::array callers{Caller(host, 1), Caller(host, 2), Caller(host, 3)};
  std::vector<Arrival> joining{{Arrival::Kind::connected, 4}};
  for (Caller& seated : std::span(callers).first(2)) {
    for (const ClientMessage& message :
         {ClientMessage(Join{}), ClientMessage(Profile{.wants_reports = true, .wants_comparison = true}),
          ClientMessage(Input{.snapshot = config.first_tick})})
      joining.push_back(seated.packet(message));
  }
  host.tick(0, joining);
  for (const Bytes& packet : pieces({data, size})) {
    host.tick(0, {{callers[0].sealed(packet),
                   callers[1].as_is(packet),
                   callers[2].sealed(packet),
                   {Arrival::Kind::packet, 4, 0, packet}}});
  }
  for (int tick = 0; tick < 40; ++tick) host.tick(0, {});
  return 0;
}
