#include "shared/player/presence.hpp"

#include "shared/protocol/fields.hpp"

namespace blueline {
namespace {

/// A longer frame is a stall: the host has long since guessed those ticks.
constexpr double kMaxFrameS = 0.25;
/// The clock is waited for if it steps back by less than this.
constexpr double kMaxWaitS = 0.1;
/// Without news of the world for this long, there is nothing to shoot at.
constexpr double kMaxSilenceS = 1;
/// Earlier commands that each input repeats, in case the inputs before it were lost.
constexpr int kRepeatedCommands = 3;
constexpr std::size_t kMaxPendingTracers = 1024;

}  // namespace

Presence::Presence(const Welcome& welcome, MapPtr map, const RuleTimeline& rules, double rtt_s, std::vector<Cue>& cues)
    : seat_(welcome.seat),
      map_(std::move(map)),
      rules_(rules),
      cues_(cues),
      world_(rules.newest().rules->tick_hz),
      clock_(rules.newest().rules->tick_hz, rtt_s),
      prediction_(rules, map_),
      gunner_(welcome, rules, map_, world_.history(), cues),
      sequence_(welcome.first_action) {}

void Presence::on_snapshot(const Snapshot& snapshot, double arrived_s) {
  std::vector<Tracer> fired;
  if (world_.receive(snapshot.tick, snapshot.world, fired))
    clock_.on_snapshot({snapshot.tick, arrived_s, snapshot.newest_input, snapshot.held_ticks});
  for (const Tracer& tracer : fired) {
    if (tracer.shooter != seat_ && tracers_.size() < kMaxPendingTracers) tracers_.push_back({snapshot.tick, tracer});
  }
  gunner_.on_acknowledged(snapshot.next_action);
  if (snapshot.own) prediction_.correct(snapshot.tick, *snapshot.own);
}

void Presence::begin_frame(double now_s) {
  frame_s_ = static_cast<float>(std::min(now_s - std::exchange(now_s_, now_s), kMaxFrameS));
  previous_view_ = clock_.view_moment();
  clock_.advance(now_s);

  const Moment end = clock_.command_moment();
  const int tick_hz = rules().tick_hz;
  if (end - prediction_.now() > kMaxFrameS * tick_hz || prediction_.now() - end > kMaxWaitS * tick_hz) {
    prediction_.skip_to(end - 1);
    previous_view_ = clock_.view_moment();
  }
  if (const Tick newest = history().newest(); std::exchange(newest_shown_, newest) != newest) {
    lead_ticks_ = static_cast<float>(end - static_cast<Moment>(newest));
    team_ = history().at(static_cast<Moment>(newest))[seat_].team;
  }
  prediction_.fade(frame_s_);
  release_tracers();
}

void Presence::release_tracers() {
  const auto due = [this](const PendingTracer& pending) {
    return static_cast<Moment>(pending.tick) <= clock_.view_moment();
  };
  for (const PendingTracer& pending : tracers_) {
    if (due(pending))
      cues_.emplace_back(
          refire(pending.tracer, pending.tick, history(), rules_.edition_at(pending.tick).rules, map_->solids));
  }
  std::erase_if(tracers_, due);
}

std::optional<Input> Presence::act(const Intent& intent, const TurnSettings& settings) {
  const Tick previous_command = prediction_.newest_command();
  const Moment start = prediction_.now();
  const Moment end = std::max(start, clock_.command_moment());
  const Avatar& avatar = prediction_.avatar();

  if (std::exchange(life_, avatar.life) != avatar.life || !avatar.alive()) limiter_.clear();
  const auto span_s = static_cast<float>(end - start) * rules().tick_s();
  turn_ = limiter_.limit(avatar.alive() ? intent.turn_deg : Vec2(0), turn_cap_deg_per_s(avatar.body.kind, rules()),
                         span_s, settings);

  // The frame is played in pieces, so that each deed sees the body and the world as they are at its own moment.
  double played = 0;
  const auto play_until = [&](Moment moment) {
    const double share = end > start ? (moment - start) / (end - start) : 1;
    prediction_.advance(moment, intent, turn_.turned * static_cast<float>(share - std::exchange(played, share)));
  };
  trigger_.begin_frame(intent, end, rules());
  while (avatar.alive() && gunner_.ready(avatar.life) && clock_.silence_s() < kMaxSilenceS) {
    const std::optional<Deed> deed = trigger_.next_deed(gunner_.arsenal(), prediction_.now(), rules());
    if (!deed) break;
    play_until(deed->at);
    if (!gunner_.perform(*deed, vantage(round_moment(std::lerp(previous_view_, clock_.view_moment(), played))))) break;
  }
  play_until(end);
  gunner_.advance(clock_.view_moment());

  if (prediction_.newest_command() == previous_command) return std::nullopt;
  return make_input(previous_command);
}

Input Presence::make_input(Tick previous_command) {
  const Tick newest = prediction_.newest_command();
  Input input{.sequence = sequence_++,
              .snapshot = history().newest(),
              .lead_ticks = std::clamp(lead_ticks_, 0.0F, 1000.0F),
              .newest_command = newest,
              .commands = prediction_.latest_commands(static_cast<int>(
                  std::min<Tick>(newest - previous_command + kRepeatedCommands, kMaxCommandsPerInput))),
              .check = check_of(prediction_.avatar())};
  gunner_.fill(input);
  clock_.on_input_sent(input.sequence, now_s_);
  return input;
}

std::vector<MissileState> Presence::missiles() const {
  constexpr Tick kBridgedLosses = 3;
  const Moment view = clock_.view_moment();
  for (Tick tick = tick_before(view); tick >= tick_before(view) - kBridgedLosses; --tick) {
    if (const std::vector<MissileState>* const known = missiles_.find(tick)) {
      std::vector<MissileState> drawn = *known;
      for (MissileState& missile : drawn)
        missile.position +=
            missile.velocity * (static_cast<float>(view - static_cast<Moment>(tick)) * rules().tick_s());
      return drawn;
    }
  }
  return {};
}

Pose Presence::pose() const {
  Pose pose = prediction_.drawn_pose();
  pose.team = team_;
  pose.weapon = gunner_.arsenal().weapon;
  pose.charging = gunner_.arsenal().charging_since.has_value();
  return pose;
}

Vantage Presence::vantage(Moment on_screen) const {
  // The muzzle is where the host will have it, without what is left of a correction; the aim is the reticle's.
  Pose own = pose();
  own.position = prediction_.pose().position;
  return {own, own.facing * kForward, on_screen};
}

float Presence::excess_lag_s() const {
  const auto lag_ticks = static_cast<float>(prediction_.now() - clock_.view_moment());
  // In an outage the world stands still, which is no lag to lead.
  return clock_.silence_s() < kMaxWaitS ? std::max(0.0F, lag_ticks * rules().tick_s() - rules().max_lag_s) : 0;
}

bool Presence::red_reticle() const {
  return prediction_.avatar().alive() &&
         gunner_.preview_autoaim(vantage(clock_.view_moment()), tick_after(prediction_.now())).red_reticle;
}

}  // namespace blueline
