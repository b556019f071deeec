#pragma once

#include <span>

#include "shared/handout/packages.hpp"
#include "shared/protocol/discovery_messages.hpp"

namespace blueline {

/// The handout's page: the downloads, and the matches to join.
std::string handout_page(std::span<const Package> packages, std::span<const Advert> matches);

}  // namespace blueline
