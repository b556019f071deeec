#include "server/lab/spread.hpp"

#include "server/lab/ground.hpp"
#include "shared/sim/arsenal.hpp"
#include "shared/sim/flight.hpp"

namespace blueline {

std::vector<BulletSpread> measure_spread(const Rules& rules, WeaponId weapon, bool zoomed, float range_wu, int bursts,
                                         std::uint64_t seed) {
  const MapPtr ground = proving_ground();
  const Pose shooter{.alive = true};
  History still;
  still.record(0) = {shooter, {.alive = true, .position = kForward * range_wu}};

  Bullet bullet{0, 0, weapon, std::make_shared<Rules>(rules), eye(shooter)};
  Arsenal arsenal{.weapon = weapon, .zoom = zoomed ? 1 : 0};
  std::vector<BulletSpread> results(rules.weapons[weapon].burst);
  for (int burst = 0; burst < bursts; ++burst) {
    for (arsenal.burst_fired = 0; arsenal.burst_fired < std::ssize(results);
         ++arsenal.burst_fired, ++arsenal.bullet_number) {
      bullet.error_deg = draw_error_deg(rules, arsenal, seed);
      Flight flight(bullet, kForward, 0, ground->solids);
      flight.advance(still, bullet.ticks_to(range_wu + kBoundingRadiusWu));
      BulletSpread& result = results[arsenal.burst_fired];
      result.max_offset_wu =
          std::max(result.max_offset_wu, glm::length(across(flight.direction(), kForward)) * range_wu);
      result.head_share += flight.hit() && flight.hit()->part == Part::head ? 1 : 0;
    }
  }
  for (BulletSpread& result : results) result.head_share /= bursts;
  return results;
}

}  // namespace blueline
