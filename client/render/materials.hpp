#pragma once

#include <string_view>

#include "shared/core/palette.hpp"

namespace blueline {

struct Material {
  Rgb colour{};
  bool glows = false;  ///< it shows its colour whatever the light
};

/// Blueline's own materials have chosen colours; any other gets a muted one from its name.
Material material_called(std::string_view name);

}  // namespace blueline
