#include "server/hitreg/model.hpp"

namespace blueline {

/// As in Source: the whole flight runs against the world as the shooter saw it.
std::optional<Verdict> judge_rewind(const Evidence& evidence, const Court& court, std::optional<Flight>& flight) {
  if (!evidence.on_screen) return Verdict{evidence.on_screen.error()};
  if (!flight) flight.emplace(evidence.bullet, evidence.aim, *evidence.on_screen, court.solids);
  return fly(*flight, court, Reason::rewound);
}

}  // namespace blueline
