#pragma once

#include <map>

#include "server/host/allowance.hpp"
#include "shared/protocol/host_messages.hpp"

namespace blueline {

/// The join password. A player proves that they know it by signing a challenge; the host keeps only a key derived from
/// it.
class PasswordGate {
 public:
  PasswordGate(const std::string& password, const Digest& salt) : salt_(salt), key_(stretch_password(password, salt)) {}

  PasswordChallenge challenge(const Digest& nonce) const { return {salt_, nonce}; }

  /// Each address gets five wrong guesses, and then one every ten seconds.
  Result<> check(const Digest& nonce, const Digest& proof, std::uint32_t address, double now_s) {
    std::erase_if(guesses_, [&](const auto& entry) { return entry.second.untouched(now_s); });
    Allowance& guesses = guesses_.try_emplace(address, 5, 0.1).first->second;
    if (!guesses.available(now_s)) return fail("too many wrong passwords from this address; wait ten seconds");
    if (signed_by(key_, hex(nonce), proof)) return {};
    guesses.take(now_s);
    return fail("the password is wrong; ask the match's organiser for it");
  }

 private:
  Digest salt_;
  Digest key_;
  std::map<std::uint32_t, Allowance> guesses_;
};

}  // namespace blueline
