#include "server/match/spawning.hpp"

namespace blueline {
namespace {

/// Beyond this, more distance is no safer, so chance decides.
constexpr float kSafeWu = 10;
constexpr std::size_t kMaxCandidates = 32;

float safety(const Map& map, const Spawn& spawn, std::span<const Pose> others, Team team) {
  const Pose arrival{.position = spawn.feet};
  float nearest_wu = kSafeWu;
  bool seen = false;
  for (const Pose& other : others) {
    const float distance_wu = glm::distance(other.position, spawn.feet);
    const bool enemy = opposed(team, other.team);
    if (!other.alive || (!enemy && distance_wu > 1)) continue;
    nearest_wu = std::min(nearest_wu, distance_wu);
    seen = seen || (enemy && map.solids.clear_line(eye(other), eye(arrival)));
  }
  return nearest_wu - (seen ? 2 * kSafeWu : 0);
}

}  // namespace

Spawn choose_spawn(const Map& map, std::span<const Pose> others, Team team, Random& random) {
  const std::size_t first = random.below(map.spawns.size());
  Spawn best;
  float best_score = -1e9F;
  for (std::size_t i = 0; i < std::min(map.spawns.size(), kMaxCandidates); ++i) {
    const Spawn& spawn = map.spawns[(first + i) % map.spawns.size()];
    if (const float score = safety(map, spawn, others, team) + random.uniform(); score > best_score) {
      best = spawn;
      best_score = score;
    }
  }
  return best;
}

BodyKind allowed_body(BodyKind wanted, const Rules& rules) {
  if (rules.bodies == kBothBodies) return wanted;
  return rules.bodies == kShipsOnly ? BodyKind::ship : BodyKind::foot;
}

bool out_of_bounds(const Map& map, const Body& body) {
  const Bounds bounds = map.solids.bounds();
  return body.position.z < bounds.low.z - 8 || !bounds.contains(body.position, 100);
}

}  // namespace blueline
