#include "shared/core/assets.hpp"

#include <algorithm>
#include <filesystem>

namespace blueline {

std::optional<std::string_view> find_asset(std::span<const Asset> assets, std::string_view folder,
                                           std::string_view name) {
  for (const Asset& asset : assets) {
    const std::filesystem::path path = asset.path;
    if (path.parent_path() == folder && path.stem().string() == name) return asset.content;
  }
  return std::nullopt;
}

std::vector<std::string> asset_names(std::span<const Asset> assets, std::string_view folder) {
  std::vector<std::string> names;
  for (const Asset& asset : assets) {
    const std::filesystem::path path = asset.path;
    if (path.parent_path() == folder) names.push_back(path.stem().string());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace blueline
