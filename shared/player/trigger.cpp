#include "shared/player/trigger.hpp"

namespace blueline {
namespace {

/// A click this long before the weapon is ready still fires it.
constexpr double kClickMemoryS = 0.12;

}  // namespace

void Trigger::begin_frame(const Intent& intent, Moment frame_end, const Rules& rules) {
  if (intent.fire && !intent_.fire) {
    pulled_at_ = frame_end;
    click_lasts_until_ = frame_end + rules.ticks(kClickMemoryS);
  }
  pulled_at_ = std::min(pulled_at_, frame_end);  // the clock can step back
  intent_ = intent;
  frame_end_ = frame_end;
}

std::optional<Deed> Trigger::next_deed(const Arsenal& arsenal, Moment now, const Rules& rules) {
  if (std::exchange(unzoom_, false) && arsenal.zoom > 0) return Deed{Deed::Kind::zoom, 0, now};
  if (!rules.weapons[arsenal.weapon].carried) {
    const WeaponId carried = fresh_arsenal(rules, now, 0).weapon;
    return rules.weapons[carried].carried ? std::optional(Deed{Deed::Kind::select, carried, now}) : std::nullopt;
  }
  if (const std::optional<Deed> deed = next_pull(arsenal, now, rules)) return deed;
  return next_request(arsenal, rules);
}

std::optional<Deed> Trigger::next_pull(const Arsenal& arsenal, Moment now, const Rules& rules) {
  const auto within_frame = [&](Deed::Kind kind, Moment at) {
    at = std::max(at, now);
    return at <= frame_end_ ? std::optional(Deed{kind, 0, at}) : std::nullopt;
  };
  const WeaponRules& weapon = rules.weapons[arsenal.weapon];
  if (arsenal.rounds(rules, std::max(now, arsenal.busy_until)) == 0) {
    const Moment last_round_settled = std::min(arsenal.ready_at(), arsenal.burst_began + rules.ticks(0.4));
    return within_frame(Deed::Kind::reload, std::max(arsenal.busy_until, last_round_settled));
  }
  if (arsenal.burst_fired > 0) return within_frame(Deed::Kind::fire, arsenal.ready_at());
  if (arsenal.charging_since) {
    const Moment due = *arsenal.bullet_due(rules);
    return intent_.fire && now <= due + rules.ticks(kChargeKeepsS) ? within_frame(Deed::Kind::fire, due)
                                                                   : within_frame(Deed::Kind::release, now);
  }

  const Moment at = std::max({arsenal.ready_at(), pulled_at_, now});
  const bool charges = weapon.charge_s > 0;
  if (at > frame_end_ || (!intent_.fire && (charges || at > click_lasts_until_))) return std::nullopt;
  click_lasts_until_ = 0;
  return Deed{charges ? Deed::Kind::charge : Deed::Kind::fire, 0, at};
}

std::optional<Deed> Trigger::next_request(const Arsenal& arsenal, const Rules& rules) {
  if (const std::optional<WeaponId> weapon = std::exchange(intent_.select, std::nullopt))
    return Deed{Deed::Kind::select, *weapon, frame_end_};
  if (std::exchange(intent_.reload, false)) return Deed{Deed::Kind::reload, 0, frame_end_};
  if (std::exchange(intent_.next_zoom, false)) {
    const int level = magnification(rules.weapons[arsenal.weapon], arsenal.zoom + 1) > 1 ? arsenal.zoom + 1 : 0;
    if (level != arsenal.zoom) return Deed{Deed::Kind::zoom, static_cast<std::uint8_t>(level), frame_end_};
  }
  return std::nullopt;
}

}  // namespace blueline
