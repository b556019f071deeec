#include "server/host/armoury.hpp"

#include "shared/protocol/fields.hpp"

namespace blueline {
namespace {

/// No honest clock runs further ahead of the host than this.
constexpr double kMaxWaitS = 2;
/// Covers the rounding of poses, and a hand that turns back within a tick.
constexpr float kAimToleranceDeg = 1;
/// A client can make the host guess its commands at will, so the allowance for that has tight limits.
constexpr float kMaxDoubtWu = 0.2F;
constexpr float kMaxDoubtS = 0.04F;
/// Several times the fastest fire that the rules allow.
constexpr int kMaxActionsPerTick = 16;

Reason reason_for(Breach breach) {
  if (breach == Breach::no_ammunition) return Reason::no_ammunition;
  return breach == Breach::too_soon ? Reason::too_soon : Reason::not_carried;
}

/// How far the player's own view may have been from ours, given the ticks that we had to guess.
float doubt_deg(BodyKind kind, const Rules& rules, int guesses) {
  if (guesses == 0) return 0;
  const float cap_deg_per_s = turn_cap_deg_per_s(kind, rules).x;
  return cap_deg_per_s > 0 ? cap_deg_per_s * std::min(kMaxDoubtS, 2 * rules.tick_s() * static_cast<float>(guesses))
                           : 180;  // without a cap, any aim could be turned to
}

}  // namespace

void Armoury::add(const Input& input) {
  for (Serial serial = input.first_action; const Action& action : input.actions) {
    if (serial++ != next_to_receive_ || waiting_.size() >= kMaxWaitingActions) continue;
    waiting_.push_back(action);
    ++next_to_receive_;
  }
}

void Armoury::run(const RuleTimeline& rules, const Measures& measures, const History& history,
                  std::vector<RefereeEvent>& events) {
  const auto now = static_cast<Moment>(history.newest());
  for (int count = 0; count < kMaxActionsPerTick && !waiting_.empty(); waiting_.pop_front(), ++next_to_run_, ++count) {
    if (const Claim* const claim = std::get_if<Claim>(&waiting_.front())) {
      events.emplace_back(HeardClaim{seat_, *claim});
      continue;
    }
    const WeaponUse& use = std::get<WeaponUse>(waiting_.front());
    const RulesPtr& governing = rules.edition_at(governing_tick(use.deed.at, history.newest())).rules;
    if (use.deed.at > now && use.deed.at < now + governing->ticks(kMaxWaitS)) break;

    if (use.deed.kind == Deed::Kind::fire) {
      events.emplace_back(fire(use, governing, measures, history));
    } else {
      carry_out(use, *governing, measures, history);
    }
    needs_correction_ = needs_correction_ || (use.life == life_ && use.check != check_of(arsenal_));
  }
}

std::optional<Reason> Armoury::refusal(const WeaponUse& use, const Rules& rules, const Measures& measures,
                                       const History& history) const {
  const auto now = static_cast<Moment>(history.newest());
  const Moment at = use.deed.at;
  if (at > now) return Reason::moment_unfit;
  if (at < now - rules.ticks(rules.max_lag_s)) return Reason::too_late;
  const auto pose_at = [&](Moment moment) { return history.at(moment)[seat_]; };
  const Pose after = pose_at(std::ceil(at));
  if (use.life != life_ || !after.alive || at < armed_at_) return Reason::shooter_dead;
  if (at < last_deed_) return Reason::too_soon;
  if (use.deed.kind != Deed::Kind::fire) return std::nullopt;

  const Vec3 view_after = after.facing * kForward;
  const Vec3 view_before = pose_at(std::ceil(at) - 1).facing * kForward;
  const Vec3 view_earlier = pose_at(std::ceil(at) - 2).facing * kForward;
  const float turning_deg = angle_between_deg(view_earlier, view_before) + angle_between_deg(view_before, view_after);
  const float allowed_deg = autoaim_cone_deg(rules, arsenal_) + turning_deg + kAimToleranceDeg +
                            doubt_deg(after.kind, rules, measures.recent_guesses);
  if (angle_between_deg(view_after, use.shot.aim) > allowed_deg) return Reason::bent_too_far;
  return std::nullopt;
}

std::optional<Reason> Armoury::carry_out(WeaponUse use, const Rules& rules, const Measures& measures,
                                         const History& history) {
  // A late reload or switch still happens, but gains nothing from being late.
  if (use.deed.kind != Deed::Kind::fire)
    use.deed.at =
        std::max({use.deed.at, last_deed_, static_cast<Moment>(history.newest()) - rules.ticks(rules.max_lag_s)});
  end_zoom_if_due(use.deed.at);
  if (const std::optional<Reason> reason = refusal(use, rules, measures, history)) return reason;
  if (const Breach breach = perform(arsenal_, use.deed, rules); breach != Breach::none) return reason_for(breach);
  last_deed_ = use.deed.at;
  if (arsenal_.zoom == 0) zoom_deadline_.reset();
  return std::nullopt;
}

TakenShot Armoury::fire(const WeaponUse& use, const RulesPtr& rules, const Measures& measures, const History& history) {
  end_zoom_if_due(use.deed.at);
  const Arsenal before = arsenal_;
  const Pose pose = history.at(use.deed.at)[seat_];
  const float top_speed_wu_per_s = pose.kind == BodyKind::ship ? rules->ship_wu_per_s : rules->run_wu_per_s;
  const float guessed_wu = static_cast<float>(measures.recent_guesses) * rules->tick_s() * top_speed_wu_per_s;
  return {.number = next_to_run_,
          .bullet = {seat_, pose.team, before.weapon, rules, eye(pose), draw_error_deg(*rules, before, spread_seed_),
                     before.burst_fired},
          .at = use.deed.at,
          .shot = use.shot,
          .lag_ticks = measures.lag_ticks,
          .doubt_wu = std::min(kMaxDoubtWu, guessed_wu),
          .refusal = carry_out(use, *rules, measures, history)};
}

void Armoury::end_zoom_if_due(Moment at) {
  if (zoom_deadline_ && at > *zoom_deadline_) arsenal_.zoom = 0;
}

void Armoury::rearm(Life life, const Rules& rules, Tick now) {
  life_ = life;
  armed_at_ = static_cast<Moment>(now);
  arsenal_ = fresh_arsenal(rules, armed_at_, arsenal_.bullet_number);
  zoom_deadline_.reset();
  needs_correction_ = true;
}

void Armoury::knock_out_of_zoom(Moment deadline) {
  if (arsenal_.zoom > 0 && !zoom_deadline_) zoom_deadline_ = deadline;
}

std::optional<ArsenalCorrection> Armoury::take_correction() {
  if (!std::exchange(needs_correction_, false)) return std::nullopt;
  return ArsenalCorrection{life_, next_to_run_, arsenal_};
}

}  // namespace blueline
