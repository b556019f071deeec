#include "shared/sim/avatar.hpp"

namespace blueline {
namespace {

float refilled(float points, float full, float since_delay_s, float refill_s, float tick_s) {
  return std::min(full, points + full * std::clamp(since_delay_s, 0.0F, tick_s) / refill_s);
}

/// Takes damage from the shield first. Returns what got past it.
float absorb(Vitals& vitals, float damage) {
  const float overflow = std::max(0.0F, damage - vitals.shield);
  vitals = {std::max(0.0F, vitals.shield - damage), std::max(0.0F, vitals.health - overflow), 0};
  return overflow;
}

void feel_zones(Avatar& avatar, const Rules& rules, const Map& map) {
  Body& body = avatar.body;
  const Shape shape = body.kind == BodyKind::ship ? kShipShape : foot_shape(body.crouch);
  const Vec3 centre = body.position + kUp * shape.half_extents_wu.z;
  float damage_per_s = 0;
  for (const Zone& zone : map.zones) {
    if (!zone.brush.bounds.contains(centre, kStandingHeightWu) || !touches(zone.brush, centre, shape)) continue;
    damage_per_s = std::max(damage_per_s, zone.damage_per_s * rules.damage_scale);
    if (zone.launch) launch_body(body, *zone.launch * std::sqrt(rules.gravity_wu_per_s2));
    if (!zone.destination) continue;
    body = spawn_body(body.kind, *zone.destination, body.turned);
    ++avatar.teleports;
    break;
  }
  if (damage_per_s > 0) absorb(avatar.vitals, damage_per_s * rules.tick_s());
}

}  // namespace

Vitals full_vitals(const Rules& rules) { return {rules.shield_points, rules.health_points}; }

void step_avatar(Avatar& avatar, const Command& command, const Rules& rules, const Map& map) {
  if (!avatar.alive()) return;
  if (rules.paused) {
    avatar.body.turned = command.turn;
    return;
  }
  move_body(avatar.body, command, rules, map.solids);
  feel_zones(avatar, rules, map);
  if (!avatar.alive()) return;

  Vitals& vitals = avatar.vitals;
  const float tick_s = rules.tick_s();
  vitals.unhurt_s = std::min(vitals.unhurt_s + tick_s, std::max(rules.shield_delay_s, rules.health_delay_s) + 1);
  vitals.shield = refilled(vitals.shield, rules.shield_points, vitals.unhurt_s - rules.shield_delay_s,
                           rules.shield_refill_s, tick_s);
  vitals.health = refilled(vitals.health, rules.health_points, vitals.unhurt_s - rules.health_delay_s,
                           rules.health_refill_s, tick_s);
}

Wound take_bullet(Vitals& vitals, Part part, const WeaponRules& weapon, const Rules& rules) {
  const float damage = weapon.damage * rules.damage_scale;
  if (damage <= 0) return {};
  const bool had_shield = vitals.shield > 0;
  const bool headshot = absorb(vitals, damage) > 0 && part == Part::head && weapon.headshots;
  if (headshot) vitals.health = 0;
  return {had_shield && vitals.shield == 0, headshot, vitals.health == 0};
}

}  // namespace blueline
