#include "shared/sim/arsenal.hpp"

#include "shared/core/random.hpp"

namespace blueline {
namespace {

void interrupt(Arsenal& arsenal, const Rules& rules) {
  if (arsenal.burst_fired > 0) {
    arsenal.slots[arsenal.weapon].ready_at = arsenal.burst_began + rules.ticks(rules.weapons[arsenal.weapon].cycle_s);
  }
  arsenal.burst_fired = 0;
  arsenal.charging_since.reset();
  arsenal.zoom = 0;
}

Breach fire(Arsenal& arsenal, Moment at, const Rules& rules) {
  const WeaponRules& weapon = rules.weapons[arsenal.weapon];
  if (!weapon.carried || rules.paused) return Breach::not_allowed;
  if (arsenal.rounds(rules, at) == 0) return Breach::no_ammunition;
  const std::optional<Moment> due = arsenal.bullet_due(rules);
  if (!due || at < *due || (arsenal.charging_since && at > *due + rules.ticks(kChargeKeepsS))) return Breach::too_soon;

  Arsenal::Slot& slot = arsenal.slots[arsenal.weapon];
  // A bullet that is held back delays the next burst as much.
  arsenal.burst_began = arsenal.burst_fired == 0 ? at : arsenal.burst_began + (at - *due);
  ++arsenal.bullet_number;
  ++slot.spent;
  arsenal.charging_since.reset();
  slot.ready_at = weapon.burst > 1 ? at + rules.ticks(weapon.burst_gap_s) : at;
  if (++arsenal.burst_fired >= weapon.burst || slot.spent >= weapon.magazine) {
    arsenal.burst_fired = 0;
    slot.ready_at = std::max(slot.ready_at, arsenal.burst_began + rules.ticks(weapon.cycle_s));
  }
  return Breach::none;
}

Breach attempt(Arsenal& arsenal, const Deed& deed, const Rules& rules) {
  const WeaponRules& weapon = rules.weapons[arsenal.weapon];
  switch (deed.kind) {
    case Deed::Kind::fire:
      return fire(arsenal, deed.at, rules);
    case Deed::Kind::charge:
      if (deed.at < arsenal.ready_at()) return Breach::too_soon;
      arsenal.charging_since = deed.at;
      break;
    case Deed::Kind::release:
      arsenal.charging_since.reset();
      break;
    case Deed::Kind::reload:
      if (deed.at < arsenal.busy_until || arsenal.slots[arsenal.weapon].spent == 0) return Breach::not_allowed;
      interrupt(arsenal, rules);
      arsenal.reloading = true;
      arsenal.busy_until = deed.at + rules.ticks(weapon.reload_s);
      break;
    case Deed::Kind::select:
      if (deed.choice >= kWeaponCount || deed.choice == arsenal.weapon || !rules.weapons[deed.choice].carried)
        return Breach::not_allowed;
      interrupt(arsenal, rules);
      arsenal.weapon = deed.choice;
      arsenal.reloading = false;
      arsenal.busy_until = deed.at + rules.ticks(rules.switch_s);
      break;
    case Deed::Kind::zoom:
      if (deed.choice > 0 && (arsenal.reloading || magnification(weapon, deed.choice) <= 1)) return Breach::not_allowed;
      arsenal.zoom = deed.choice;
      break;
  }
  return Breach::none;
}

}  // namespace

int Arsenal::rounds(const Rules& rules, Moment at) const {
  const int spent = reloading && at >= busy_until ? 0 : slots[weapon].spent;
  return std::max(0, rules.weapons[weapon].magazine - spent);
}

std::optional<Moment> Arsenal::bullet_due(const Rules& rules) const {
  const float charge_s = rules.weapons[weapon].charge_s;
  if (charge_s == 0 || burst_fired > 0) return ready_at();
  if (!charging_since) return std::nullopt;
  return *charging_since + rules.ticks(charge_s);
}

Arsenal fresh_arsenal(const Rules& rules, Moment at, std::uint32_t bullet_number) {
  const auto first = std::ranges::find(rules.weapons, true, &WeaponRules::carried) - rules.weapons.begin();
  return {.weapon = static_cast<WeaponId>(first % kWeaponCount), .busy_until = at, .bullet_number = bullet_number};
}

Breach perform(Arsenal& arsenal, const Deed& deed, const Rules& rules) {
  Arsenal next = arsenal;
  if (next.reloading && deed.at >= next.busy_until) {
    next.slots[next.weapon].spent = 0;
    next.reloading = false;
  }
  const Breach breach = attempt(next, deed, rules);
  if (breach == Breach::none) arsenal = next;
  return breach;
}

float magnification(const WeaponRules& weapon, int zoom) {
  if (zoom == 1) return weapon.first_zoom;
  return zoom == 2 ? weapon.second_zoom : 1;
}

float error_cap_deg(const Rules& rules, WeaponId weapon, int place, bool zoomed) {
  const WeaponRules& w = rules.weapons[weapon];
  const float along = w.burst > 1 ? std::min(1.0F, static_cast<float>(place) / static_cast<float>(w.burst - 1)) : 0;
  return glm::mix(w.first_error_deg, w.last_error_deg, along) * (zoomed ? w.zoomed_error : 1) * rules.spread_scale;
}

float error_cap_deg(const Rules& rules, const Arsenal& arsenal) {
  return error_cap_deg(rules, arsenal.weapon, arsenal.burst_fired, arsenal.zoom > 0);
}

Vec2 draw_error_deg(const Rules& rules, const Arsenal& arsenal, std::uint64_t seed) {
  Random random(seed, arsenal.bullet_number);
  const float angle_deg = random.uniform() * error_cap_deg(rules, arsenal);
  return random.direction() * angle_deg;
}

}  // namespace blueline
