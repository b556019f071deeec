#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shared/core/result.hpp"

namespace blueline {

/// The version of rules and settings files, in their optional key `format`.
inline constexpr int kTomlFormat = 1;

/// One value of a TOML file, as text.
struct TomlEntry {
  std::string key;                  ///< with its tables, dotted, in lower case
  std::vector<std::string> values;  ///< several if it is an array
  unsigned line = 0;

  std::string value() const { return values.size() == 1 ? values[0] : "a list"; }
};

/// Hands each entry to `read`, in the order of the file, and stops at the first error, which gets `source` and the
/// line.
Result<> read_toml_entries(const std::string& source, std::string_view toml,
                           const std::function<Result<>(const TomlEntry&)>& read);

}  // namespace blueline
