#include "server/hitreg/tolerance.hpp"

namespace blueline {
namespace {

/// A point and a lead cross the wire in steps of 0.001 wu.
constexpr float kPointRoundingWu = 0.003F;
/// The shooter has their own pose exactly, and history has their crouch in steps of 0.008 wu.
constexpr float kMuzzleRoundingWu = 0.007F;
/// By this many ticks without a snapshot, the allowance has reached its limit if it ever will.
constexpr Tick kMaxGapTicks = 16;

/// The furthest that any hit volume of one pose is from the same one of the other.
float volume_shift_wu(const Pose& from, const Pose& to) {
  if (from.kind != to.kind) return kMaxToleranceWu;
  const Volumes moved(to);
  float furthest_wu = 0;
  for (const Volume* other = moved.begin(); const Volume& volume : Volumes(from)) {
    furthest_wu = std::max({furthest_wu, glm::distance(volume.a, other->a), glm::distance(volume.b, other->b)});
    ++other;
  }
  return furthest_wu;
}

}  // namespace

// A shot leaves in the middle of a tick, whose command is not yet finished. If the keys change before it is, the host
// runs the whole tick on the new ones. That shows as a bend in the path, of at least half the difference that it made.
float muzzle_tolerance_wu(Seat shooter, Moment at, const Court& court) {
  const auto eye_at = [&](Tick back) {
    return eye(court.history.at(static_cast<Moment>(tick_after(at) - back))[shooter]);
  };
  const float bend_wu = glm::length(eye_at(0) - 2.0F * eye_at(1) + eye_at(2));
  return std::min(kMaxToleranceWu, kMuzzleRoundingWu + 2 * bend_wu);
}

// Across snapshots that they missed, the shooter drew a straight line. They had at least those that they acknowledged,
// so the line between the nearest two of those is the worst case; one through a snapshot between them strays at most
// twice as far.
float target_tolerance_wu(Seat shooter, Seat target, Moment at, const Court& court) {
  Tick first = tick_before(at);
  Tick last = tick_after(at);
  while (!court.screens.had_snapshot(shooter, first) && first > tick_before(at) - kMaxGapTicks) --first;
  while (!court.screens.had_snapshot(shooter, last) && last < tick_after(at) + kMaxGapTicks) ++last;

  const auto pose_at = [&](Tick tick) { return court.history.at(static_cast<Moment>(tick))[target]; };
  float strayed_wu = 0;
  for (Tick tick = first + 1; tick < last; ++tick) {
    const float share = static_cast<float>(tick - first) / static_cast<float>(last - first);
    strayed_wu = std::max(strayed_wu, volume_shift_wu(pose_at(tick), blend(pose_at(first), pose_at(last), share)));
  }
  return std::min(kMaxToleranceWu, kPointRoundingWu + 2 * strayed_wu);
}

float shape_tolerance_wu(Seat target, Moment landed, const Court& court) {
  const Pose pose = court.history.at(landed)[target];
  Pose earlier = court.history.at(std::floor(landed))[target];
  earlier.position = pose.position;
  return std::min(kMaxToleranceWu, volume_shift_wu(earlier, pose));
}

}  // namespace blueline
