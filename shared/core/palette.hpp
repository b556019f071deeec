#pragma once

#include "shared/core/math.hpp"

namespace blueline {
using Rgb = glm::vec3;
}

// One set of colours for the world, the HUD, the panels and the reports. Wherever colour carries meaning, so does a
// shape or a word.
namespace blueline::palette {

inline constexpr Rgb kText{0.93F, 0.95F, 0.98F};
inline constexpr Rgb kMuted{0.64F, 0.72F, 0.82F};
inline constexpr Rgb kPanel{0.04F, 0.07F, 0.13F};
inline constexpr Rgb kRaised{0.10F, 0.16F, 0.27F};
inline constexpr Rgb kBlue{0.20F, 0.58F, 1.0F};
inline constexpr Rgb kShield{0.45F, 0.82F, 1.0F};
inline constexpr Rgb kConfirmed{0.31F, 0.95F, 0.65F};
inline constexpr Rgb kDenied{1.0F, 0.62F, 0.15F};
inline constexpr Rgb kPhantom{0.88F, 0.55F, 0.92F};
inline constexpr Rgb kDanger{1.0F, 0.22F, 0.2F};
inline constexpr Rgb kGold{1.0F, 0.86F, 0.35F};

}  // namespace blueline::palette
