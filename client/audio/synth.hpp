#pragma once

#include <cstdint>
#include <vector>

namespace blueline {

inline constexpr int kSampleRate = 44100;

/// The weapons come first, in the order of kWeapons.
enum class Sound : std::uint8_t {
  rifle,
  sniper,
  laser,
  launch,
  charge,
  hit,
  headshot,
  kill,
  denied,
  hurt,
  shield_break,
  low_shield,
  recharge,
  reload,
  click,
  footstep,
  thrust,
  lock,
  count
};

/// The sound as mono samples, made from oscillators and noise. `thrust` can be looped.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace blueline
