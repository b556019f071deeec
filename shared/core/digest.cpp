#include "shared/core/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

namespace blueline {
namespace {

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

template <class T>
T random_value() {
  if (sodium_init() < 0) std::abort();
  T value{};
  randombytes_buf(&value, sizeof value);
  return value;
}

}  // namespace

Digest digest_of(std::string_view content) {
  Digest digest{};
  crypto_generichash(digest.data(), digest.size(), bytes_of(content), content.size(), nullptr, 0);
  return digest;
}

Digest sign(const Digest& key, std::string_view message) {
  Digest signature{};
  crypto_auth(signature.data(), bytes_of(message), message.size(), key.data());
  return signature;
}

bool signed_by(const Digest& key, std::string_view message, const Digest& signature) {
  return crypto_auth_verify(signature.data(), bytes_of(message), message.size(), key.data()) == 0;
}

std::string hex(const Digest& digest) { return fmt::format("{:02x}", fmt::join(digest, "")); }

std::string base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

Digest random_digest() { return random_value<Digest>(); }
std::uint64_t random_seed() { return random_value<std::uint64_t>(); }

std::uint8_t checksum(std::span<const std::uint8_t> bytes) {
  constexpr std::array<unsigned char, crypto_shorthash_KEYBYTES> kKey{};
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), bytes.data(), bytes.size(), kKey.data());
  return hash[0];
}

}  // namespace blueline
