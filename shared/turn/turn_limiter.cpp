#include "shared/turn/turn_limiter.hpp"

namespace blueline {
namespace {

/// Less than this is tremor, not a change of mind.
constexpr float kReversalDeg = 0.5F;

}  // namespace

TurnOutcome TurnLimiter::limit(Vec2 asked_deg, Vec2 cap_deg_per_s, float frame_s, const TurnSettings& settings) {
  TurnOutcome outcome{.asked = asked_deg};
  for (int axis = 0; axis < 2; ++axis) {
    const float asked = asked_deg[axis];
    const float cap = cap_deg_per_s[axis];
    float& carry = carry_deg_[axis];

    if (asked != 0) opposed_deg_[axis] = asked * carry < 0 ? opposed_deg_[axis] + std::abs(asked) : 0;
    const bool reversed = settings.drop_on_reversal && opposed_deg_[axis] >= kReversalDeg;
    const float dropped = reversed ? carry : 0;
    if (reversed) opposed_deg_[axis] = 0;

    const float wanted = asked + carry - dropped;
    const float turn = cap > 0 ? std::clamp(wanted, -cap * frame_s, cap * frame_s) : wanted;
    carry = std::clamp(wanted - turn, -cap * settings.buffer_s, cap * settings.buffer_s);

    outcome.turned[axis] = turn;
    outcome.discarded[axis] = dropped + (wanted - turn - carry);
  }
  outcome.carried = carry_deg_;
  return outcome;
}

}  // namespace blueline
