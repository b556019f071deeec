#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/math.hpp"
#include "shared/core/result.hpp"

namespace blueline {

inline constexpr double kMapUnitsPerWu = 64;
inline constexpr double kMaxMapExtentWu = 1024;

/// One face line: its outward plane in world units, and its material in lower case.
struct FaceText {
  glm::dvec3 normal{};
  double distance_wu = 0;
  std::string material;
  std::uint32_t contents = 0;  ///< Quake 2's flags
  std::uint32_t surface = 0;
};

struct BrushText {
  int line = 0;
  std::vector<FaceText> faces;
};

struct EntityText {
  int line = 0;
  std::map<std::string, std::string, std::less<>> properties;  ///< keys in lower case
  std::vector<BrushText> brushes;
  int patches = 0;

  /// The property as a number within ±100,000.
  float number(std::string_view key, float otherwise) const;
  /// The property as three numbers within a map's limits.
  std::optional<Vec3> vector(std::string_view key) const;
  /// The property, or nothing.
  std::string_view operator[](std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view{} : found->second;
  }
};

/// Reads the syntax of a Quake .map file with Standard, Valve 220, Quake 2 or Quake 3 faces.
/// An error starts with the line number.
Result<std::vector<EntityText>> parse_map_text(std::string_view text);

}  // namespace blueline
