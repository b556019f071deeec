#include "shared/protocol/discovery_messages.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace blueline;
  if (decode_probe({data, size}) && size < kProbeBytes) std::abort();
  if (const std::optional<Advert> advert = decode_advert({data, size}); advert && encode(*advert).size() > kProbeBytes)
    std::abort();
  return 0;
}
