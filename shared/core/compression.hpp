#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace blueline {

std::string compress(std::string_view text);

/// Nothing if the data is damaged or would be longer than `max_bytes`.
std::optional<std::string> decompress(std::string_view data, std::size_t max_bytes);

}  // namespace blueline
