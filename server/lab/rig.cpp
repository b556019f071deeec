#include "server/lab/rig.hpp"

namespace blueline {

HostConfig endless_match(MapPtr map, Rules rules, std::uint64_t seed) {
  rules.score_limit = 0;
  rules.time_limit_s = 0;
  return {std::move(map), "lab", rules, seed};
}

bool take_up(const Presence& self, WeaponId weapon, bool zoomed, Intent& intent) {
  const Arsenal& arsenal = self.gunner().arsenal();
  if (arsenal.weapon != weapon) intent.select = weapon;
  intent.next_zoom = !intent.select && zoomed && arsenal.zoom == 0 && self.rules().weapons[weapon].first_zoom > 1;
  return self.pose().alive && !intent.select && !intent.next_zoom;
}

std::optional<Pose> opponent(const Presence& self) {
  const Scene scene = self.scene();
  for (int seat = 0; seat < scene.seats(); ++seat) {
    if (const Pose pose = scene[seat]; seat != self.seat() && pose.alive) return pose;
  }
  return std::nullopt;
}

Result<> check_range(const Rules& rules, WeaponId weapon, float range_wu) {
  constexpr float kNearestWu = 1;
  const WeaponRules& carried = rules.weapons[weapon];
  if (carried.homing)
    return fail("the {} fires missiles, which the lab does not measure; choose a weapon that fires bullets",
                kWeapons[weapon].key);
  if (!carried.carried) return fail("these rules do not carry the {}", kWeapons[weapon].key);
  if (range_wu >= kNearestWu && range_wu <= carried.range_wu) return {};
  return fail("a range of {} wu is impossible; with the {} under these rules, choose from {} to {} wu", range_wu,
              kWeapons[weapon].key, kNearestWu, carried.range_wu);
}

}  // namespace blueline
