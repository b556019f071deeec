#include "client/audio/synth.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace blueline {
namespace {

TEST_CASE("every sound is audible, unclipped and unlike the others") {
  std::set<std::vector<std::int16_t>> sounds;
  for (int sound = 0; sound < static_cast<int>(Sound::count); ++sound) {
    const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(sound));
    CAPTURE(sound);
    CHECK(std::ranges::max(samples) > 1500);
    CHECK(std::ranges::max(samples) < 32000);
    CHECK(sounds.insert(samples).second);
  }
}

}  // namespace
}  // namespace blueline
