#pragma once

#include <optional>

#include "shared/map/brush.hpp"

namespace blueline {

/// What a level editor means by a brush of an entity of this class; nothing if it has no place in play.
std::optional<Substance> substance_of(std::string_view classname, const BrushText& brush);

/// The damage a second that a liquid brush deals; 0 for water, or if it is no liquid.
float liquid_damage_per_s(const BrushText& brush);

/// False for the materials that mark a face as not drawn.
bool is_drawn(std::string_view material);

/// The entities that are in play: not those of layers that are omitted from export, nor those flagged "not in
/// deathmatch".
std::vector<const EntityText*> entities_in_play(const std::vector<EntityText>& entities);

}  // namespace blueline
