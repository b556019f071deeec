#pragma once

#include <memory>
#include <optional>
#include <span>

#include "shared/core/digest.hpp"
#include "shared/net/transport.hpp"

// The keys of one connection, and the two streams of messages that they seal.
namespace blueline {

/// One direction of a connection, as libsodium's secretstream: each message is encrypted, and opens only whole, once
/// and in its turn. One end seals and the other opens.
class SecretStream {
 public:
  explicit SecretStream(const Digest& key);
  SecretStream(SecretStream&&) noexcept;
  SecretStream& operator=(SecretStream&&) noexcept;
  ~SecretStream();

  Bytes seal(std::span<const std::uint8_t> message);
  std::optional<Bytes> open(std::span<const std::uint8_t> sealed);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Session {
  SecretStream to_host;
  SecretStream to_player;
  /// The same at both ends, and at no other connection. What is signed along with it is of no use elsewhere.
  Digest binding{};
};

/// One end of a key exchange that succeeds only if both ends have the same password, which may be empty.
///
/// It is CPace over ristretto255: Diffie-Hellman whose generator is a hash of the password. The shares are random
/// points whatever the password is, so a listener has nothing to test guesses against, and an end that lacks the
/// password can test only the one guess that it made its share from.
class Handshake {
 public:
  enum class Side { player, host };

  /// The player draws the nonce, and sends it with their share.
  Handshake(Side side, std::string_view password, const Digest& nonce);

  const Digest& nonce() const { return nonce_; }
  const Digest& share() const { return share_; }
  /// Nothing if the other end's share is no point. With another password it gives keys that open nothing.
  std::optional<Session> finish(const Digest& other_share) const;

 private:
  Side side_;
  Digest nonce_;
  Digest scalar_{};
  Digest share_{};
};

}  // namespace blueline
