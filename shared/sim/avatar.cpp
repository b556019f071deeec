#include "shared/sim/avatar.hpp"

namespace blueline {
namespace {

float refilled(float points, float full, float since_delay_s, float refill_s, float tick_s) {
  return std::min(full, points + full * std::clamp(since_delay_s, 0.0F, tick_s) / refill_s);
}

}  // namespace

Vitals full_vitals(const Rules& rules) { return {rules.shield_points, rules.health_points}; }

void step_avatar(Avatar& avatar, const Command& command, const Rules& rules, const Solids& solids) {
  if (!avatar.alive()) return;
  move_body(avatar.body, command, rules, solids);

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
  const float absorbed = std::min(damage, vitals.shield);
  const float overflow = damage - absorbed;
  const bool headshot = part == Part::head && weapon.headshots && overflow > 0;
  vitals = {vitals.shield - absorbed, headshot ? 0 : std::max(0.0F, vitals.health - overflow), 0};
  return {absorbed > 0 && vitals.shield == 0, headshot, vitals.health == 0};
}

}  // namespace blueline
