#pragma once

#include "server/hitreg/referee.hpp"
#include "server/host/comparisons.hpp"
#include "server/match/match.hpp"
#include "shared/protocol/world_codec.hpp"
#include "shared/protocol/world_state.hpp"
#include "shared/sim/missile.hpp"

namespace blueline {

/// Told of what happens in a game. Any of these may be empty.
struct GameObserver {
  std::function<void(const RefereeTick&)> on_referee_tick;  ///< before its bullets are judged
  std::function<void(const BulletReport&)> on_report;
  std::function<void(const Kill&)> on_kill;
  std::function<void(const std::string&)> on_announcement;
  Witness witness;
};

struct GameTotals {
  std::uint64_t ticks = 0;
  std::uint64_t bullets = 0;  ///< all that the host took, refused ones too
  std::uint64_t settled = 0;  ///< those that were reported; the rest are undecided, or left with their shooter
  std::uint64_t moot = 0;
  std::uint64_t lost_trades = 0;
  std::uint64_t hits = 0;  ///< that the active model granted, moot ones apart
  std::uint64_t kills = 0;
  int players_peak = 0;
};

/// The authoritative simulation: each tick it moves the players, judges their bullets, deals damage and tells everyone.
class Game {
 public:
  /// `mail` must outlive it.
  Game(MapPtr map, Edition rules, std::uint64_t seed, Mail& mail);

  Participant& join(PeerId peer, const Standing& standing, std::uint64_t spread_seed, Serial first_action);
  void leave(Seat seat);
  void set_profile(Participant& player, const Profile& profile);
  /// Runs the next tick. `now_s` is on the clock that stamps arrivals.
  void tick(double now_s);

  /// Announces rules, to take effect on the first tick that every player can know of in time. Returns the edition.
  const Edition& change_rules(const std::string& preset, const Rules& rules);
  void change_map(MapPtr map);
  /// In a blind trial nobody changes body, and the scoreboard gives no link away.
  void set_blind(bool blind) { blind_ = blind; }
  /// Whether people's play is being recorded, which the scoreboard tells them.
  void set_recorded(bool recorded) {
    recorded_ = recorded;
    standings_changed();
  }
  bool blind() const { return blind_; }
  void restart_match();
  void announce(const std::string& text);
  void say(const std::string& name, const std::string& text);
  /// Sends the scoreboard again soon.
  void standings_changed() { scoreboard_due_ = std::min(scoreboard_due_, now_ + rules().tick_hz / 8); }
  void report_tick_cost(int microseconds) { tick_us_ = microseconds; }

  Tick now() const { return now_; }
  const MapPtr& map() const { return map_; }
  Serial map_edition() const { return map_edition_; }
  int match_number() const { return match_.number(); }
  int matches_finished() const { return match_.finished(); }
  const RuleTimeline& timeline() const { return rules_; }
  const Rules& rules() const { return rules_.at(now_); }
  const Roster& roster() const { return roster_; }
  const History& history() const { return referee_.history(); }
  const GameTotals& totals() const { return totals_; }
  Scoreboard scoreboard() const;
  /// The last tick, as players were told of it.
  WorldState world_state() const;
  GameObserver& observer() { return observer_; }

 private:
  void move(Participant& player);
  void spawn(Participant& player, TurnCounter turned);
  void respawn_everyone();
  void record_frame();
  void judge_bullets();
  void launch_missile(const TakenShot& shot);
  void fly_missiles();
  std::vector<MissileState> missile_states() const;
  bool enforce(const Sentence& sentence);
  /// Nothing if that life is already over.
  std::optional<Wound> wound(const Bullet& bullet, const Hit& hit);
  void kill(Participant& victim, const Kill& kill);
  void publish(const BulletReport& report);
  void send_snapshot(Participant& player, double now_s);

  MapPtr map_;
  Serial map_edition_ = 0;
  RuleTimeline rules_;
  Mail& mail_;
  Tick now_;
  Random random_;
  Roster roster_;
  std::vector<Standing*> contenders_;
  Match match_;
  WorldSender world_;
  RefereeTick stream_;
  std::vector<Departure> departures_;  ///< since the last tick
  Referee referee_;
  std::vector<Missile> missiles_;
  Comparisons comparisons_;
  GameObserver observer_;
  GameTotals totals_;
  Tick scoreboard_due_ = 0;
  int tick_us_ = 0;
  bool blind_ = false;
  bool recorded_ = false;
  int crowded_in_match_ = -1;  ///< the last in which there were too many missiles
};

}  // namespace blueline
