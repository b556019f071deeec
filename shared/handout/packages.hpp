#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace blueline {

/// One of the downloads that scripts/package makes.
struct Package {
  std::string_view system;
  std::string_view instructions;
  std::filesystem::path file;
};

/// The packages in a folder; at most one of each kind.
std::vector<Package> packages_in(const std::filesystem::path& folder);

/// Those in the nearest folder that has any: the program's own, the two above it, where the archive that it came from
/// will be, or a build's `packages`.
std::vector<Package> packages_near(const std::filesystem::path& program_folder);

}  // namespace blueline
