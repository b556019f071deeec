#pragma once

#include <windows.h>

#include <string>
#include <string_view>

namespace blueline {

/// Windows' UTF-16 as UTF-8. Half of a surrogate pair becomes U+FFFD.
inline std::string from_wide(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

}  // namespace blueline
