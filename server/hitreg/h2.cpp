#include "server/hitreg/model.hpp"

namespace blueline {

/// Halo 2: the shooter says that they hit this player here, and if that passed the check, they did.
std::optional<Verdict> judge_h2(const Evidence& evidence, const Court& court, std::optional<Flight>& /*flight*/) {
  if (evidence.claim) return rule_on(*evidence.claim);
  if (court.now() >= evidence.claim_deadline) return Verdict{Reason::no_claim};
  return std::nullopt;
}

}  // namespace blueline
