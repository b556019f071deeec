#pragma once

#include "client/hud/hud_view.hpp"
#include "client/tour/tour.hpp"

namespace blueline {

/// The lesson, the result of the one before, and a mark on its dummy.
void draw_tour(const HudView& view, const Tour& tour, Align place);
void draw_tour_offer(const HudView& view);

}  // namespace blueline
