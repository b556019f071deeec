#pragma once

#include "shared/player/clock_sync.hpp"
#include "shared/player/gunner.hpp"
#include "shared/player/prediction.hpp"
#include "shared/player/trigger.hpp"
#include "shared/protocol/world_codec.hpp"
#include "shared/turn/turn_limiter.hpp"

namespace blueline {

/// A player inside a match: the world as they see it, and their own body and weapons, frame by frame.
class Presence {
 public:
  /// `rules` and `cues` must outlive it.
  Presence(const Welcome& welcome, MapPtr map, const RuleTimeline& rules, double rtt_s, std::vector<Cue>& cues);

  void on_snapshot(const Snapshot& snapshot, double arrived_s);
  void on_missiles(Missiles missiles) { missiles_.claim(missiles.tick) = std::move(missiles.flying); }
  void change_map(MapPtr map) { map_ = std::move(map); }
  void on_hurt() { trigger_.knock_out_of_zoom(); }
  /// False until a snapshot has arrived; nothing below may be used before.
  bool started() const { return clock_.started(); }

  /// Moves the view to this frame's moment.
  void begin_frame(double now_s);
  /// Plays this frame's controls. Returns the input to send, if a command was completed.
  std::optional<Input> act(const Intent& intent, const TurnSettings& settings);
  /// Forgets turn that was asked for but not yet made.
  void clear_turn() { limiter_.clear(); }

  Seat seat() const { return seat_; }
  const Map& map() const { return *map_; }
  const MapPtr& shared_map() const { return map_; }
  const Edition& edition() const { return rules_.edition_at(tick_after(prediction_.now())); }
  const Rules& rules() const { return *edition().rules; }
  float frame_s() const { return frame_s_; }
  const History& history() const { return world_.history(); }
  /// The other players, as drawn.
  Scene scene() const { return history().at(clock_.view_moment()); }
  /// The missiles, as drawn.
  std::vector<MissileState> missiles() const;
  /// Our own pose, as drawn.
  Pose pose() const;
  /// Our next bullet, for working out a lead.
  Bullet next_bullet() const { return gunner_.next_bullet(pose(), tick_after(prediction_.now())); }
  bool red_reticle() const;
  /// How much of the lag between this screen and its shots the host will not go back for.
  float excess_lag_s() const;
  const TurnOutcome& turn() const { return turn_; }
  const ClockSync& clock() const { return clock_; }
  const Prediction& prediction() const { return prediction_; }
  const Gunner& gunner() const { return gunner_; }
  Gunner& gunner() { return gunner_; }

 private:
  struct PendingTracer {
    Tick tick = 0;
    Tracer tracer;
  };

  Vantage vantage(Moment on_screen) const;
  void release_tracers();
  Input make_input(Tick previous_command);

  Seat seat_;
  MapPtr map_;
  const RuleTimeline& rules_;
  std::vector<Cue>& cues_;
  WorldReceiver world_;
  ClockSync clock_;
  Prediction prediction_;
  Gunner gunner_;
  Trigger trigger_;
  TurnLimiter limiter_;
  TurnOutcome turn_;
  std::vector<PendingTracer> tracers_;
  TickRing<std::vector<MissileState>, 64> missiles_;

  double now_s_ = 0;
  float frame_s_ = 0;
  Moment previous_view_ = 0;
  Tick newest_shown_ = 0;
  float lead_ticks_ = 0;
  Team team_ = 0;
  Life life_ = 0;
  Serial sequence_;
};

}  // namespace blueline
