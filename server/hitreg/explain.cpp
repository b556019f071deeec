#include "server/hitreg/explain.hpp"

namespace blueline {
namespace {

/// A target who ends nearer than this to where their velocity pointed has kept their course.
constexpr float kOnCourseWu = 0.02F;

/// The quarry when a bullet that leaves at `start` has gone as far as they are.
Pose when_passed(const Bullet& bullet, Moment start, Seat quarry, const HistoryView& history) {
  Pose pose = history.at(start)[quarry];
  for (int refinement = 0; refinement < 2; ++refinement) {
    const Pose later = history.at(start + bullet.ticks_to(glm::distance(bullet.muzzle, centre(pose))))[quarry];
    if (later.life == pose.life) pose = later;
  }
  return pose;
}

float lag_s(const Evidence& evidence) {
  return static_cast<float>(std::clamp<Moment>(evidence.fired - evidence.drawn, 0, History::kTicks)) *
         evidence.bullet.rules->tick_s();
}

/// Why a bullet that passed `passed` did not meet it.
Reason cause_of_miss(const Flight& flight, const Pose& passed, Seat quarry, const Evidence& evidence,
                     const Court& court) {
  if (!evidence.on_screen) return Reason::passed_wide;
  const Bullet& bullet = evidence.bullet;
  const Vec3 seen_direction = bullet.with_spread(evidence.aim);
  const Pose as_seen = court.history.at(*evidence.on_screen)[quarry];
  const Pose expected = at_arrival(bullet, as_seen);
  const Pose seen_passed = when_passed(bullet, *evidence.on_screen, quarry, court.history);
  const auto meets = [&](const Pose& pose) { return gap_to_line(pose, bullet.muzzle, seen_direction) == Vec3(0); };
  const bool along_raw_aim = flight.direction() == seen_direction;
  if (!meets(expected) && !meets(seen_passed)) return evidence.clamped() ? Reason::beyond_max_lag : Reason::passed_wide;
  if (!along_raw_aim && evidence.lead && *evidence.lead && (*evidence.lead)->target != quarry)
    return Reason::led_another;

  const Pose at_start = court.history.at(flight.start())[quarry];
  const Vec3 travel = passed.position - (along_raw_aim ? as_seen : at_start).position;
  const Vec3 expected_travel = expected.position - as_seen.position;
  const bool turned_back =
      glm::dot(as_seen.velocity, passed.velocity) < 0 || glm::dot(as_seen.velocity, at_start.velocity) < 0;
  if (turned_back) return Reason::target_reversed;
  if (along_raw_aim && flight.start() > *evidence.on_screen) return Reason::target_moved_on;
  if (glm::distance(travel, expected_travel) > kOnCourseWu) return Reason::target_swerved;
  return meets(seen_passed) ? Reason::grazed : Reason::passed_wide;
}

}  // namespace

void explain_miss(Verdict& verdict, const Flight& flight, const Quarry& quarry, const Evidence& evidence,
                  const Court& court) {
  verdict.miss_wu.reset();
  const Bullet& bullet = evidence.bullet;
  const Vec3 direction = flight.direction();
  const Pose passed = when_passed(bullet, flight.start(), quarry.seat, court.history);
  const float distance_wu = glm::dot(centre(passed) - bullet.muzzle, direction) - body_radius_wu(passed.kind);
  const Vec3 gap = gap_to_line(passed, bullet.muzzle, direction);
  if (flight.flown_wu() < distance_wu) {
    verdict.reason = flight.wall().brush != nullptr ? Reason::hit_wall : Reason::out_of_range;
  } else if (gap == Vec3(0) && distance_wu < instant_reach_wu(bullet.weapon())) {
    verdict.reason = Reason::target_too_near;
  } else {
    verdict.reason = cause_of_miss(flight, passed, quarry.seat, evidence, court);
    verdict.miss_wu = Vec2(glm::dot(gap, left_of(direction)), glm::dot(gap, glm::cross(direction, left_of(direction))));
  }
}

Testimony testimony_of(const Evidence& evidence, const std::optional<Quarry>& quarry, const Court& court) {
  const Bullet& bullet = evidence.bullet;
  Testimony told{bullet.rules, bullet.muzzle, evidence.aim, bullet.error_deg, bullet.place_in_burst};
  if (evidence.lead && *evidence.lead) told.lead_wu = (*evidence.lead)->offset_wu;
  if (evidence.claim && *evidence.claim) told.claim = **evidence.claim;
  told.lag_s = lag_s(evidence);
  told.clamped = evidence.clamped();
  if (quarry) told.target = centre(court.history.at(evidence.drawn)[quarry->seat]);
  return told;
}

std::optional<Diagram> draw_diagram(const Quarry& quarry, const Evidence& evidence, const Court& court) {
  if (!evidence.on_screen) return std::nullopt;
  const Bullet& bullet = evidence.bullet;
  const bool has_lead = evidence.lead && *evidence.lead && (*evidence.lead)->target == quarry.seat;
  return Diagram{.muzzle = bullet.muzzle,
                 .seen_direction = bullet.with_spread(evidence.aim),
                 .instant_reach_wu = instant_reach_wu(bullet.weapon()),
                 .lag_s = lag_s(evidence),
                 .lead_wu = has_lead ? std::optional((*evidence.lead)->offset_wu) : std::nullopt,
                 .as_seen = court.history.at(evidence.drawn)[quarry.seat],
                 .on_host = court.history.at(evidence.fired)[quarry.seat],
                 .on_host_at_arrival = when_passed(bullet, evidence.fired, quarry.seat, court.history)};
}

}  // namespace blueline
