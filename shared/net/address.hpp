#pragma once

#include <cstdint>
#include <future>
#include <string>

#include "shared/core/result.hpp"

namespace blueline {

inline constexpr std::uint16_t kDefaultPort = 27910;

/// An IPv4 address and a UDP port.
struct Address {
  std::uint32_t host = 0;  ///< in network byte order; 0 is every interface
  std::uint16_t port = 0;

  static Address loopback(std::uint16_t port = 0);
  bool is_loopback() const;
  std::string host_text() const;
  /// "192.168.1.20:27910"
  std::string text() const;
};

/// Looks up HOST or HOST:PORT.
Result<Address> resolve(const std::string& text);

/// The same without waiting, since a name server can take many seconds. The future may be dropped at any time.
std::future<Result<Address>> resolve_later(std::string text);

}  // namespace blueline
