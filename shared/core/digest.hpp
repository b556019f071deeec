#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace blueline {

using Digest = std::array<std::uint8_t, 32>;

/// Names content by its BLAKE2b hash.
Digest digest_of(std::string_view content);

/// Proves that the holder of `key` wrote `message`.
Digest sign(const Digest& key, std::string_view message);
bool signed_by(const Digest& key, std::string_view message, const Digest& signature);

std::string hex(const Digest& digest);
std::string base64(std::string_view bytes);

/// Unpredictable bytes from the system.
Digest random_digest();
std::uint64_t random_seed();

/// Eight bits that nearly always differ when `bytes` do.
std::uint8_t checksum(std::span<const std::uint8_t> bytes);

}  // namespace blueline
