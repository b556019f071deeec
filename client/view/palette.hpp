#pragma once

#include "client/render/picture.hpp"
#include "shared/sim/pose.hpp"

// One set of colours for the world, the HUD and the panels. Wherever colour carries meaning, so does a shape or a word.
namespace blueline::palette {

inline constexpr Rgb kText{0.91F, 0.93F, 0.96F};
inline constexpr Rgb kMuted{0.62F, 0.69F, 0.77F};
inline constexpr Rgb kPanel{0.055F, 0.075F, 0.105F};
inline constexpr Rgb kBlue{0.24F, 0.61F, 1.0F};
inline constexpr Rgb kShield{0.45F, 0.82F, 1.0F};
inline constexpr Rgb kConfirmed{0.31F, 0.95F, 0.65F};
inline constexpr Rgb kDenied{1.0F, 0.62F, 0.15F};
inline constexpr Rgb kPhantom{0.88F, 0.55F, 0.92F};
inline constexpr Rgb kDanger{1.0F, 0.22F, 0.2F};
inline constexpr Rgb kGold{1.0F, 0.86F, 0.35F};

inline Rgb of_team(Team team) { return team == 2 ? Rgb(0.12F, 0.36F, 1.0F) : Rgb(0.92F, 0.12F, 0.16F); }

inline Rgb of_place_in_burst(int place) {
  constexpr std::array<Rgb, 4> kColours{
      {{0.0F, 0.45F, 0.9F}, {0.95F, 0.55F, 0.0F}, {0.8F, 0.1F, 0.55F}, {0.0F, 0.6F, 0.4F}}};
  return kColours[place % kColours.size()];
}

}  // namespace blueline::palette
