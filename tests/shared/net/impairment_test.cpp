#include "tests/support/bout.hpp"

namespace blueline {
namespace {

std::vector<Arrival> through(const LinkSettings& link, int packets, bool reliably) {
  Lane lane(Random(1));
  std::vector<Arrival> arrivals;
  for (int i = 0; i < packets; ++i) {
    const Arrival sent{.peer = static_cast<PeerId>(i), .at_s = i / 100.0};
    reliably ? lane.send_reliably(sent, link) : lane.send(sent, link);
    lane.collect(sent.at_s, arrivals);
  }
  lane.collect(1e9, arrivals);
  return arrivals;
}

TEST_CASE("a link delays by half the round trip, within its jitter, and loses its share in runs of the stated length") {
  const std::vector<Arrival> arrivals = through({100, 4, 10, 3}, 50'000, false);
  int runs = 0;
  for (std::size_t i = 1; i < arrivals.size(); ++i) {
    REQUIRE(within(arrivals[i].at_s - static_cast<double>(arrivals[i].peer) / 100, 0.05, 0.0041));
    runs += arrivals[i].peer > arrivals[i - 1].peer + 1 ? 1 : 0;
  }
  const double lost = 50'000.0 - static_cast<double>(arrivals.size());
  CHECK(within(lost, 5000, 400));
  CHECK(within(lost / runs, 3, 0.2));
}

TEST_CASE("a link repeats and reorders unreliable packets, but never reliable ones") {
  const LinkSettings rough{100, 0, 0, 1, 20, 20};
  CHECK(within(static_cast<double>(through(rough, 1000, false).size()), 1200, 50));
  CHECK_FALSE(std::ranges::is_sorted(through(rough, 1000, false), {}, &Arrival::peer));
  const std::vector<Arrival> reliable = through({100, 30, 25, 1, 20, 20}, 1000, true);
  CHECK(reliable.size() == 1000);
  CHECK(std::ranges::is_sorted(reliable, {}, &Arrival::peer));
}

TEST_CASE("a bad address names its fault") {
  CHECK(resolve("127.0.0.1").value().text() == "127.0.0.1:27910");
  CHECK(mentions(error_of(resolve("127.0.0.1:99999")), "1 to 65535"));
  CHECK(mentions(error_of(resolve("::1")), "IPv4"));
}

}  // namespace
}  // namespace blueline
