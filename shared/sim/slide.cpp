#include "shared/sim/movement.hpp"

namespace blueline {
namespace {

constexpr int kMaxContacts = 4;

/// `v` without what goes into the newest surface, or along its crease with the one before.
Vec3 deflect(Vec3 v, Vec3 normal, Vec3 previous) {
  if (glm::dot(v, normal) < 0) v = across(v, normal);
  if (glm::dot(v, previous) > -1e-6F) return v;
  const Vec3 crease = unit(glm::cross(normal, previous), Vec3(0));
  return crease * glm::dot(v, crease);
}

}  // namespace

Slide slide(const Solids& solids, const Shape& shape, Vec3 centre, Vec3 travel, Vec3 velocity, bool walking) {
  Slide result{centre, velocity};
  Vec3 previous{};
  for (int contact = 0; contact < kMaxContacts && travel != Vec3(0); ++contact) {
    const Trace trace = solids.sweep(result.centre, result.centre + travel, shape);
    result.centre = trace.end;
    if (trace.brush == nullptr) break;
    travel *= 1 - trace.fraction;
    const bool floor = trace.normal.z >= kWalkableNormalZ;
    (floor ? result.hit_floor : result.hit_wall) = true;
    if (walking && floor) {
      travel.z = -glm::dot(flat(travel), trace.normal) / trace.normal.z;
      continue;
    }
    const Vec3 normal = walking ? unit(flat(trace.normal), trace.normal) : trace.normal;
    travel = deflect(travel, normal, previous);
    result.velocity = deflect(result.velocity, normal, previous);
    previous = normal;
  }
  return result;
}

}  // namespace blueline
