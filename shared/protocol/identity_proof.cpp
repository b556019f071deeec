#include "shared/protocol/identity_proof.hpp"

#include <sodium.h>

namespace blueline {

IdentityProof prove_identity(const Digest& secret, const Digest& binding) {
  IdentityProof proof;
  std::array<unsigned char, crypto_sign_SECRETKEYBYTES> signing_key{};
  crypto_sign_seed_keypair(proof.public_key.data(), signing_key.data(), secret.data());
  crypto_sign_detached(proof.signature.data(), nullptr, binding.data(), binding.size(), signing_key.data());
  return proof;
}

bool is_genuine(const IdentityProof& proof, const Digest& binding) {
  return crypto_sign_verify_detached(proof.signature.data(), binding.data(), binding.size(), proof.public_key.data()) ==
         0;
}

std::string pseudonym_of(const Digest& public_key) {
  constexpr std::size_t kDigits = 16;
  return hex(digest_of(hex(public_key))).substr(0, kDigits);
}

}  // namespace blueline
