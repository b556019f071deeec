#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace blueline {

/// A file compiled into the program, named "folder/file".
struct Asset {
  std::string_view path;
  std::string_view content;
};

/// The built-in maps and rule presets.
std::span<const Asset> game_assets();

/// The content of the file in `folder` that is called `name`, whatever its extension.
std::optional<std::string_view> find_asset(std::span<const Asset> assets, std::string_view folder,
                                           std::string_view name);

/// The names in `folder`, sorted, without extensions.
std::vector<std::string> asset_names(std::span<const Asset> assets, std::string_view folder);

}  // namespace blueline
