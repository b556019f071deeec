#include "shared/protocol/discovery_messages.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("an answer is never larger than the probe, and a short probe gets none") {
  const std::string endless(1000, 'x');
  const Bytes answer = encode(Advert{.name = endless, .map = endless, .rules = endless});
  Bytes probe = encode_probe(7);
  CHECK(answer.size() <= probe.size());
  CHECK(decode_probe(probe) == 7);
  CHECK_FALSE(decode_advert(probe).has_value());
  probe.pop_back();
  CHECK_FALSE(decode_probe(probe).has_value());
}

}  // namespace
}  // namespace blueline
