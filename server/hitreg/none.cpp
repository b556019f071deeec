#include "server/hitreg/model.hpp"

namespace blueline {

/// No compensation: the host fires along the raw aim through its present world.
std::optional<Verdict> judge_none(const Evidence& evidence, const Court& court, std::optional<Flight>& flight) {
  if (!flight) flight.emplace(evidence.bullet, evidence.aim, evidence.fired, court.solids);
  return fly(*flight, court, Reason::landed);
}

}  // namespace blueline
