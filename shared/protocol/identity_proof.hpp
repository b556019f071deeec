#pragma once

#include "shared/core/digest.hpp"

namespace blueline {

/// Shows a host who a player is, without giving it anything that would pass at another host: an Ed25519 signature of
/// the connection's binding.
struct IdentityProof {
  Digest public_key{};
  std::array<std::uint8_t, 64> signature{};
};

IdentityProof prove_identity(const Digest& secret, const Digest& binding);
bool is_genuine(const IdentityProof& proof, const Digest& binding);

/// The short name by which match files know the holder of this key.
std::string pseudonym_of(const Digest& public_key);

}  // namespace blueline
