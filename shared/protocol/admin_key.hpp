#pragma once

#include <filesystem>

#include "shared/core/digest.hpp"
#include "shared/core/result.hpp"
#include "shared/net/address.hpp"

namespace blueline {

/// The key as hexadecimal text, in a file that only its owner can read. Only another key file is ever replaced.
Result<> write_admin_key(const std::filesystem::path& path, const Digest& key);
Result<Digest> read_admin_key(const std::filesystem::path& path);

/// Where this user's host at that address keeps its key, unless it was told of another place.
std::filesystem::path usual_admin_key_path(Address bound);

}  // namespace blueline
