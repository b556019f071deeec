#pragma once

#include <optional>
#include <string>

#include "shared/core/digest.hpp"

namespace blueline {

/// The name last used in the menu, or "Player".
std::string remembered_name();
void remember_name(const std::string& name);

/// The secret by which hosts know this player, under this name, when they come back. Nothing if it cannot be kept.
std::optional<Digest> ticket_for(const std::string& name);

}  // namespace blueline
