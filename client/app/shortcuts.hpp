#pragma once

#include "client/hud/hud_view.hpp"
#include "client/input/hands.hpp"

namespace blueline {

/// Carries out this frame's presses of the controls that change the match, the link, the body or the buffer.
void run_shortcuts(const Hands& hands, Player& player, float& buffer_s);

/// Opens and closes panels for this frame's presses.
void toggle_panels(Hands& hands, Panels& panels, bool blind);

}  // namespace blueline
