#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"

namespace blueline {

/// The whole of a regular file of at most `max_bytes`.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

enum class IfExists { refuse, replace };
enum class Readers { anyone, owner };

/// Writes the file whole or not at all, making its folder if need be.
Result<> write_file(const std::filesystem::path& named, std::string_view content, IfExists if_exists,
                    Readers readers = Readers::anyone);

/// The sorted names, without the extension, of the files in `folder` that have it.
std::vector<std::string> stems_in(const std::filesystem::path& folder, std::string_view extension);

/// Blueline's folders for this user; they may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();
std::filesystem::path cache_folder();
inline std::filesystem::path saved_rules_folder() { return config_folder() / "rules"; }
inline std::filesystem::path matches_folder() { return data_folder() / "matches"; }
/// Maps here can be hosted by name.
inline std::filesystem::path maps_folder() { return data_folder() / "maps"; }

}  // namespace blueline
