#pragma once

#include <deque>

#include "shared/player/cue.hpp"
#include "shared/rules/rule_timeline.hpp"

namespace blueline {

/// Where a deed is done from, and the world on screen at that moment.
struct Vantage {
  Pose pose;
  Vec3 aim{};
  Moment on_screen = 0;
};

/// What became of a player's bullets. Those that are in none of these counts are not settled yet.
struct OwnCounts {
  std::vector<Tally> by_model;  ///< by the model that was active for each
  std::uint32_t moot = 0;
  std::uint32_t lost_trades = 0;
};

/// A player's weapons and bullets: it performs deeds at once, flies each bullet through the world as drawn,
/// and keeps the actions that tell the host.
class Gunner {
 public:
  /// The references must outlive it.
  Gunner(const Welcome& welcome, const RuleTimeline& rules, const MapPtr& map, const History& history,
         std::vector<Cue>& cues);

  /// False until the host has issued this life's arsenal, and while too many actions await it.
  bool ready(Life life) const;
  /// False if the arsenal does not allow it.
  bool perform(const Deed& deed, const Vantage& vantage);
  /// Flies our bullets on to the moment on screen, claiming those that hit.
  void advance(Moment view);

  void on_acknowledged(Serial next_action);
  void on_correction(const ArsenalCorrection& correction);
  void on_ruling(const Ruling& ruling);
  /// Adds the actions that the host has not acknowledged.
  void fill(Input& input) const;

  /// What autoaim would do to a bullet fired now.
  Autoaim preview_autoaim(const Vantage& vantage, Tick tick) const;
  /// The next bullet, before its spread is drawn.
  Bullet next_bullet(const Pose& pose, Tick tick) const;

  const Arsenal& arsenal() const { return arsenal_; }
  std::uint32_t bullets_fired() const { return bullets_fired_; }
  /// How often the host has had to change a living player's arsenal.
  int corrections() const { return corrections_; }
  const OwnCounts& counts() const { return counts_; }

 private:
  struct OwnBullet {
    Serial number = 0;
    Flight flight;
    int place_in_burst = 0;
    Moment fired = 0;
    std::optional<Ruling> ruling;
  };

  Shot fire(const Deed& deed, const Vantage& vantage, const Arsenal& before);
  Serial next_serial() const { return static_cast<Serial>(first_logged_ + log_.size()); }

  Seat seat_;
  std::uint64_t spread_seed_;
  const RuleTimeline& rules_;
  const MapPtr& map_;
  const History& history_;
  std::vector<Cue>& cues_;

  std::optional<Life> life_;
  Arsenal arsenal_;
  std::deque<Action> log_;  ///< unacknowledged actions, and enough older ones to replay after a correction
  Serial first_logged_;
  Serial acknowledged_;
  std::vector<OwnBullet> bullets_;
  OwnCounts counts_;
  std::uint32_t bullets_fired_ = 0;
  int corrections_ = 0;
};

}  // namespace blueline
