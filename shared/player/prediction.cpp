#include "shared/player/prediction.hpp"

namespace blueline {
namespace {

constexpr float kFadeS = 0.08F;
/// A larger correction is shown as a jump, since a glide could pass through walls.
constexpr float kMaxFadedWu = 0.6F;
constexpr Tick kMaxReplayTicks = 512;

int stick(float axis) { return static_cast<int>(std::lrint(std::clamp(axis, -1.0F, 1.0F) * kFullStick)); }

}  // namespace

void Prediction::skip_to(Moment moment) {
  now_ = moment;
  tick_ = tick_before(moment);
  if (const Step* const step = steps_.find(tick_)) avatar_ = step->result;
}

void Prediction::advance(Moment moment, const Intent& intent, Vec2 turn_deg) {
  const Moment span = moment - now_;
  do {
    const Moment end = std::clamp(moment, now_, static_cast<Moment>(tick_ + 1));
    turn_steps_ += glm::dvec2(turn_deg) * (kTurnStepsPerDeg * (span > 0 ? (end - now_) / span : 1));
    turn_steps_ = glm::mod(turn_steps_, double{1 << kTurnCounterBits});
    unfinished_ = {.move = {stick(intent.move.x), stick(intent.move.y), stick(intent.move.z)},
                   .roll = stick(intent.roll),
                   .turn = wrap(glm::round(turn_steps_)),
                   .jump = unfinished_.jump || intent.jump,
                   .crouch = intent.crouch,
                   .auto_level = intent.auto_level};
    now_ = end;
    if (now_ == static_cast<Moment>(tick_ + 1)) {
      step_avatar(avatar_, unfinished_, rules_.at(++tick_), *map_);
      steps_.claim(tick_) = {unfinished_, avatar_};
      unfinished_.jump = false;
    }
  } while (now_ < moment);
  preview();
}

void Prediction::preview() {
  const Rules& rules = rules_.at(tick_ + 1);
  const auto phase = static_cast<float>(now_ - static_cast<Moment>(tick_));
  const bool on_foot = avatar_.body.kind == BodyKind::foot;
  Command command = unfinished_;
  if (!on_foot && phase > 0) {
    // For a ship the turn is a rate, so the rest of the tick is taken to be like its start.
    const Vec2 whole_tick = glm::clamp(Vec2(wrap(command.turn - avatar_.body.turned)) / phase, -1e5F, 1e5F);
    command.turn = wrap(avatar_.body.turned + TurnCounter(whole_tick));
  }
  Avatar next = avatar_;
  step_avatar(next, command, rules, *map_);
  const Pose ahead = pose_of(next, rules);
  pose_ = blend(pose_of(avatar_, rules), ahead, phase);
  if (on_foot) pose_.facing = ahead.facing;
}

void Prediction::correct(Tick tick, const Avatar& truth) {
  if (tick <= corrected_at_) return;
  corrected_at_ = tick;
  Step* const predicted = tick <= tick_ ? steps_.find(tick) : nullptr;
  if (predicted != nullptr && predicted->result == truth) return;

  const Pose before = drawn_pose();
  const bool same_life = avatar_.alive() && truth.alive() && avatar_.life == truth.life;
  if (same_life && predicted != nullptr && predicted->result.body != truth.body) ++corrections_;
  if (predicted != nullptr) predicted->result = truth;
  avatar_ = truth;
  for (Tick t = std::max(tick, tick_ - kMaxReplayTicks) + 1; t <= tick_; ++t) {
    Step* const step = steps_.find(t);
    step_avatar(avatar_, step != nullptr ? step->command : Command{.turn = avatar_.body.turned}, rules_.at(t), *map_);
    if (step != nullptr) step->result = avatar_;
  }
  preview();

  const bool fades = same_life && glm::distance(before.position, pose_.position) < kMaxFadedWu;
  position_error_ = fades ? before.position - pose_.position : Vec3(0);
  facing_error_ =
      fades && pose_.kind == BodyKind::ship ? glm::normalize(before.facing * glm::conjugate(pose_.facing)) : kUnturned;
}

void Prediction::fade(float elapsed_s) {
  const float left = portable::exp(-elapsed_s / kFadeS);
  position_error_ = glm::length(position_error_) > 1e-5F ? position_error_ * left : Vec3(0);
  facing_error_ = glm::length(Vec3(facing_error_.x, facing_error_.y, facing_error_.z)) > 1e-6F
                      ? slerp(kUnturned, facing_error_, left)
                      : kUnturned;
}

std::vector<Command> Prediction::latest_commands(int count) const {
  Tick first = tick_ + 1;
  while (tick_ - first + 1 < count && steps_.find(first - 1) != nullptr) --first;
  std::vector<Command> commands;
  commands.reserve(tick_ - first + 1);
  for (Tick tick = first; tick <= tick_; ++tick) commands.push_back(steps_.find(tick)->command);
  return commands;
}

Pose Prediction::drawn_pose() const {
  Pose pose = pose_;
  pose.position += position_error_;
  pose.facing = glm::normalize(facing_error_ * pose.facing);
  return pose;
}

}  // namespace blueline
