#pragma once

#include "client/render/picture.hpp"
#include "shared/sim/pose.hpp"

// The colours that only the game's own screen needs.
namespace blueline::palette {

inline constexpr Rgb kShell{0.90F, 0.92F, 0.95F};
inline constexpr Rgb kSteel{0.30F, 0.36F, 0.47F};
inline constexpr Rgb kDark{0.11F, 0.14F, 0.22F};

inline Rgb of_team(Team team) { return team == 2 ? Rgb(0.12F, 0.36F, 1.0F) : Rgb(0.92F, 0.12F, 0.16F); }

inline Rgb of_place_in_burst(int place) {
  constexpr std::array<Rgb, 4> kColours{
      {{0.0F, 0.45F, 0.9F}, {0.95F, 0.55F, 0.0F}, {0.8F, 0.1F, 0.55F}, {0.0F, 0.6F, 0.4F}}};
  return kColours[place % kColours.size()];
}

}  // namespace blueline::palette
