#pragma once

#include <string>

#include "shared/core/digest.hpp"
#include "shared/core/result.hpp"

namespace blueline {

/// The name last used in the menu, or "Player".
std::string remembered_name();
Result<> remember_name(const std::string& name);

/// The secret by which hosts know this player, under this name, when they come back. Fails if it cannot be kept.
Result<Digest> identity_for(const std::string& name);

}  // namespace blueline
