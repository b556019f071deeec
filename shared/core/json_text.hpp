#pragma once

#include <nlohmann/json.hpp>

namespace blueline {

/// On one line. A name that is not UTF-8, as a file's may be, gets U+FFFD for each bad byte.
inline std::string json_text(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace blueline
