#include "server/hitreg/model.hpp"

namespace blueline {
namespace {

/// The shooter aimed this far in front of their target, so the host aims as far in front of its own.
Vec3 recreated_aim(const Evidence& evidence, const Lead& lead, const Court& court) {
  const Pose target = court.history.at(evidence.fired)[lead.target];
  const Pose as_seen = court.history.at(*evidence.on_screen)[lead.target];
  if (!target.alive || target.life != as_seen.life) return evidence.aim;
  return unit(centre(target) + lead.offset_wu - evidence.bullet.muzzle, evidence.aim);
}

}  // namespace

/// Halo 3: within the distance that a bullet covers in one frame, the shooter's word counts, as in Halo 2.
/// Beyond it the shooter never promises a hit. They name a target and a lead; the host lines the shot up again and
/// lets it fly through its present world. A target who is not there when the bullet arrives is not hit.
std::optional<Verdict> judge_h3(const Evidence& evidence, const Court& court, std::optional<Flight>& flight) {
  if (evidence.claim_is_instant) return rule_on(*evidence.claim);

  if (!flight) {
    if (evidence.lead && !*evidence.lead) return Verdict{evidence.lead->error()};
    const Vec3 aim = evidence.lead ? recreated_aim(evidence, **evidence.lead, court) : evidence.aim;
    flight.emplace(evidence.bullet, aim, evidence.fired, court.solids, Flight::Reach::passes_through);
  }
  return fly(*flight, court, evidence.lead ? Reason::recreated : Reason::landed);
}

}  // namespace blueline
