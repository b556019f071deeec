#pragma once

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <algorithm>
#include <string>
#include <utility>

namespace blueline {

/// A value, or one line for the user that names the cause and, where it can, the remedy.
template <class T = void>
using Result = tl::expected<T, std::string>;

template <class... Args>
tl::unexpected<std::string> fail(fmt::format_string<Args...> format, Args&&... args) {
  return tl::unexpected(fmt::format(format, std::forward<Args>(args)...));
}

/// Passes on the error of a result of another type.
template <class T>
tl::unexpected<std::string> fail(const Result<T>& failed) {
  return tl::unexpected(failed.error());
}

}  // namespace blueline
