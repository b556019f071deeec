#include "server/hitreg/check.hpp"

#include "server/hitreg/tolerance.hpp"

namespace blueline {
namespace {

tl::unexpected<Reason> refuse(Reason reason) { return tl::unexpected(reason); }

Checked<Moment> check_moment(const TakenShot& taken, Moment fired, const Court& court) {
  if (taken.refusal) return refuse(*taken.refusal);
  const Rules& rules = *taken.bullet.rules;
  const Moment on_screen = std::max(taken.shot.on_screen, fired - rules.ticks(rules.max_lag_s));
  if (on_screen > court.now() || taken.at - on_screen > taken.lag_ticks + rules.ticks(kMaxViewDelayS) + 1)
    return refuse(Reason::moment_unfit);
  return on_screen;
}

Checked<Lead> check_lead(const Lead& lead, const Evidence& evidence, const Court& court) {
  if (!evidence.on_screen) return refuse(evidence.on_screen.error());
  const Bullet& bullet = evidence.bullet;
  const Pose target = court.history.at(*evidence.on_screen)[lead.target];
  if (!bullet.can_hit(lead.target, target)) return refuse(Reason::no_such_target);

  const float tolerance_wu =
      evidence.muzzle_tolerance_wu + target_tolerance_wu(bullet.shooter, lead.target, *evidence.on_screen, court);
  const Vec3 to_target = centre(target) - bullet.muzzle;
  const float flight_time_s = flight_s(bullet.weapon(), glm::length(to_target));
  if (glm::length(to_target) > bullet.weapon().range_wu / portable::cos(glm::radians(kTargetConeDeg)) + 1 +
                                   glm::length(target.velocity) * flight_time_s)
    return refuse(Reason::out_of_range);
  const bool joins_aim = glm::distance(lead.offset_wu, across(-to_target, evidence.aim)) <= tolerance_wu;
  // Across lost snapshots the player's idea of the target's velocity may be off by about 1 wu/s.
  if (!joins_aim || !near_aim(bullet, evidence.aim, target, tolerance_wu + flight_time_s))
    return refuse(Reason::lead_off_aim);
  if (!in_sight(court.solids, bullet.muzzle, target, std::max(tolerance_wu, kMaxToleranceWu)))
    return refuse(Reason::out_of_sight);
  return lead;
}

/// Whether both the claimed point and the player that it names are near enough to be hit in no time.
bool within_instant_reach(const Hit& claim, const Evidence& evidence, const Court& court) {
  const Bullet& bullet = evidence.bullet;
  const Vec3 muzzle = bullet.muzzle;
  const float reach_wu = instant_reach_wu(bullet.weapon()) + evidence.muzzle_tolerance_wu +
                         target_tolerance_wu(bullet.shooter, claim.seat, evidence.drawn, court);
  const Pose target = court.history.at(evidence.drawn)[claim.seat];
  const auto in_reach = [&](const Volume& volume) { return volume.gap_wu(muzzle) <= reach_wu; };
  return glm::distance(muzzle, claim.point) <= reach_wu &&
         (!target.alive || std::ranges::any_of(Volumes(target), in_reach));
}

/// Whether a muzzle within `tolerance_wu` of ours could have reached the point.
bool reachable(const Solids& solids, Vec3 muzzle, Vec3 point, float tolerance_wu) {
  const Vec3 direction = unit(point - muzzle);
  const Vec3 left = left_of(direction) * tolerance_wu;
  const Vec3 up = glm::cross(direction, left);
  point -= direction * std::min(0.01F, glm::distance(muzzle, point));
  return std::ranges::any_of(std::array{Vec3(0), left, -left, up, -up}, [&](Vec3 shift) {
    return solids.clear_line(muzzle + shift, point) && solids.clear_line(muzzle, muzzle + shift);
  });
}

}  // namespace

Checked<Hit> check_claim(const Hit& claim, const Evidence& evidence, const Court& court) {
  if (!evidence.on_screen) return refuse(evidence.on_screen.error());
  const Bullet& bullet = evidence.bullet;
  const float tolerance_wu = evidence.muzzle_tolerance_wu;
  const float distance_wu = glm::distance(bullet.muzzle, claim.point);
  if (distance_wu > bullet.weapon().range_wu + tolerance_wu) return refuse(Reason::out_of_range);

  const Moment landed = *evidence.on_screen + bullet.ticks_to(distance_wu);
  if (landed > court.now() + 1) return refuse(Reason::moment_unfit);
  const Pose target = court.history.at(landed)[claim.seat];
  if (target.life != claim.life || !bullet.can_hit(claim.seat, target)) return refuse(Reason::no_such_target);

  float reach_wu = target_tolerance_wu(bullet.shooter, claim.seat, landed, court);
  if (landed > *evidence.on_screen) reach_wu += shape_tolerance_wu(claim.seat, landed, court);
  const auto touched = [&](const Volume& volume) {
    return volume.part == claim.part && volume.gap_wu(claim.point) <= reach_wu;
  };
  if (std::ranges::none_of(Volumes(target), touched)) return refuse(Reason::not_on_target);
  const Vec3 path_end = bullet.muzzle + bullet.with_spread(evidence.aim) * distance_wu;
  if (glm::distance(path_end, claim.point) > tolerance_wu) return refuse(Reason::off_the_path);
  if (!reachable(court.solids, bullet.muzzle, claim.point, tolerance_wu)) return refuse(Reason::out_of_sight);
  return claim;
}

Evidence gather_evidence(const TakenShot& taken, const Court& court) {
  const Bullet& bullet = taken.bullet;
  const Shot& shot = taken.shot;
  const Moment fired = in_present(taken.at, court.history.newest());
  const float range_wu = bullet.weapon().range_wu;
  const float length_wu =
      court.solids.ray(bullet.muzzle, bullet.muzzle + bullet.with_spread(shot.aim) * range_wu).fraction * range_wu;

  Evidence evidence{.bullet = bullet,
                    .fired = fired,
                    .aim = shot.aim,
                    .drawn = shot.on_screen,
                    .on_screen = check_moment(taken, fired, court),
                    .muzzle_tolerance_wu = muzzle_tolerance_wu(bullet.shooter, taken.at, court) + taken.doubt_wu};
  evidence.claim_deadline = fired + bullet.ticks_to(length_wu) + bullet.rules->ticks(bullet.rules->max_lag_s);
  if (evidence.clamped()) {
    evidence.lead = find_lead(bullet, shot.aim, court.history.at(*evidence.on_screen), court.solids);
    return evidence;
  }
  if (shot.lead) evidence.lead = check_lead(*shot.lead, evidence, court);
  if (shot.claim) {
    evidence.claim = check_claim(*shot.claim, evidence, court);
    evidence.claim_is_instant = within_instant_reach(*shot.claim, evidence, court);
  }
  return evidence;
}

}  // namespace blueline
