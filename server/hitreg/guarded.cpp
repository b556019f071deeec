#include "server/hitreg/model.hpp"

namespace blueline {

/// As rewind, except that nobody is hurt who, on their own screen, will have reached cover by the time it shows.
std::optional<Verdict> judge_guarded(const Evidence& evidence, const Court& court, std::optional<Flight>& flight) {
  const std::optional<Verdict> verdict = judge_rewind(evidence, court, flight);
  if (!verdict || !verdict->hit) return verdict;

  const Pose victim = court.screens.foresee(*verdict->hit, evidence.bullet.rules->guarded_look_ahead_s);
  if (!victim.alive || victim.life != verdict->hit->life || in_sight(court.solids, evidence.bullet.muzzle, victim))
    return verdict;
  return Verdict{.reason = Reason::target_in_cover, .path_end = verdict->path_end};
}

}  // namespace blueline
