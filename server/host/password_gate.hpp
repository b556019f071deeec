#pragma once

#include <map>

#include "server/host/allowance.hpp"
#include "shared/core/result.hpp"

namespace blueline {

/// Limits guesses at the join password. Each address gets five wrong ones, and then one every ten seconds.
class PasswordGate {
 public:
  /// An address that has no guess left is not told whether this one was right.
  Result<> admit(bool guessed_right, std::uint32_t address, double now_s) {
    std::erase_if(guesses_, [&](const auto& entry) { return entry.second.untouched(now_s); });
    Allowance& guesses = guesses_.try_emplace(address, 5, 0.1).first->second;
    if (!guesses.available(now_s)) return fail("too many wrong passwords from this address; wait ten seconds");
    if (guessed_right) return {};
    guesses.take(now_s);
    return fail("the password is wrong; ask the match's organiser for it");
  }

 private:
  std::map<std::uint32_t, Allowance> guesses_;
};

}  // namespace blueline
