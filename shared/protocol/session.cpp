#include "shared/protocol/session.hpp"

#include <sodium.h>

namespace blueline {
namespace {

constexpr std::size_t kStreamHeaderBytes = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr std::size_t kStreamTagBytes = crypto_secretstream_xchacha20poly1305_ABYTES;
constexpr std::string_view kKeyContext = "Blueline";
static_assert(kKeyContext.size() == crypto_kdf_CONTEXTBYTES);

Digest derive_key(const Digest& secret, std::uint64_t number) {
  Digest key{};
  crypto_kdf_derive_from_key(key.data(), key.size(), number, kKeyContext.data(), secret.data());
  return key;
}

}  // namespace

struct SecretStream::State {
  Digest key{};
  crypto_secretstream_xchacha20poly1305_state stream{};
  bool started = false;  ///< the first message carries the stream's header
};

SecretStream::SecretStream(const Digest& key) : state_(std::make_unique<State>(State{key})) {}
SecretStream::SecretStream(SecretStream&&) noexcept = default;
SecretStream& SecretStream::operator=(SecretStream&&) noexcept = default;
SecretStream::~SecretStream() = default;

Bytes SecretStream::seal(std::span<const std::uint8_t> message) {
  const std::size_t header_bytes = state_->started ? 0 : kStreamHeaderBytes;
  Bytes sealed(header_bytes + message.size() + kStreamTagBytes);
  if (!state_->started)
    crypto_secretstream_xchacha20poly1305_init_push(&state_->stream, sealed.data(), state_->key.data());
  state_->started = true;
  crypto_secretstream_xchacha20poly1305_push(&state_->stream, &sealed[header_bytes], nullptr, message.data(),
                                             message.size(), nullptr, 0, 0);
  return sealed;
}

std::optional<Bytes> SecretStream::open(std::span<const std::uint8_t> sealed) {
  const std::size_t header_bytes = state_->started ? 0 : kStreamHeaderBytes;
  if (sealed.size() <= header_bytes + kStreamTagBytes) return std::nullopt;
  if (!state_->started)
    crypto_secretstream_xchacha20poly1305_init_pull(&state_->stream, sealed.data(), state_->key.data());
  sealed = sealed.subspan(header_bytes);
  Bytes message(sealed.size() - kStreamTagBytes);
  if (crypto_secretstream_xchacha20poly1305_pull(&state_->stream, message.data(), nullptr, nullptr, sealed.data(),
                                                 sealed.size(), nullptr, 0) != 0)
    return std::nullopt;
  state_->started = true;
  return message;
}

Handshake::Handshake(Side side, std::string_view password, const Digest& nonce) : side_(side), nonce_(nonce) {
  if (sodium_init() < 0) std::abort();
  std::array<unsigned char, crypto_core_ristretto255_HASHBYTES> hash{};
  const std::string seed = "Blueline CPace " + std::string(password);
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(seed.data()), seed.size(),
                     nonce.data(), nonce.size());
  Digest generator{};
  crypto_core_ristretto255_from_hash(generator.data(), hash.data());
  crypto_core_ristretto255_scalar_random(scalar_.data());
  // Only the neutral point makes this fail, and nobody can find a hash that maps to it.
  if (crypto_scalarmult_ristretto255(share_.data(), scalar_.data(), generator.data()) != 0) std::abort();
}

std::optional<Session> Handshake::finish(const Digest& other_share) const {
  Digest common{};
  if (crypto_scalarmult_ristretto255(common.data(), scalar_.data(), other_share.data()) != 0) return std::nullopt;
  const Digest& players = side_ == Side::player ? share_ : other_share;
  const Digest& hosts = side_ == Side::host ? share_ : other_share;
  const Digest secret = sign(common, hex(nonce_) + hex(players) + hex(hosts));
  return Session{SecretStream(derive_key(secret, 1)), SecretStream(derive_key(secret, 2)), derive_key(secret, 3)};
}

}  // namespace blueline
