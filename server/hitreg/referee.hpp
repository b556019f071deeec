#pragma once

#include <bitset>
#include <functional>
#include <list>

#include "server/hitreg/check.hpp"
#include "server/hitreg/explain.hpp"

namespace blueline {

/// The active model's verdict on a bullet, which the host acts on.
struct Sentence {
  Serial number = 0;
  Bullet bullet;
  Verdict verdict;
  bool moot = false;
  bool target_dead = false;    ///< by now
  bool seen_on_ghost = false;  ///< it would have hit on the shooter's screen, had the target lived on
};

/// The victim's own word on whether they were wholly hidden from `muzzle`, in the frame that showed the tick `decided`.
/// Nothing if they cannot say.
using Witness = std::function<std::optional<bool>(const Hit& hit, Tick decided, Vec3 muzzle)>;

/// Puts every bullet before every model. Only the active model's verdict leaves here as a Sentence; the others'
/// appear in reports alone, so they cannot change the match.
///
/// Nor can the active model change theirs by killing first: to a bullet, whoever was alive when the host took it lives
/// on, as a Ghost, until every model has decided. A ghost never shields the living, though: a bullet that would really
/// have gone on and hurt someone is judged again without it.
class Referee {
 public:
  struct Listeners {
    /// Carries out a sentence, and says whether it killed.
    std::function<bool(const Sentence&)> enforce;
    std::function<void(const BulletReport&)> publish;
    const Witness& witness;  ///< may be empty
  };

  /// Starts a tick.
  void observe(const WorldTick& world);
  /// Ends it: takes its events, asks the undecided models, then enforces all new sentences, then publishes the bullets
  /// that are finished with.
  void judge(std::span<const RefereeEvent> events, const Listeners& listeners);

  const History& history() const { return history_; }

 private:
  struct Hearing {
    std::optional<Flight> flight;
    Tick decided = 0;
    std::optional<Moment> shown;  ///< the victim's own moment when the damage would have shown
  };

  /// Most open cases only wait for a claim, so what each tick must read of them comes first and together.
  struct Case {
    std::bitset<kMaxModels> undecided;
    std::bitset<kMaxModels> awaits_cover;
    bool sentenced = false;
    bool all_decided = false;
    bool seen_on_ghost = false;
    std::vector<std::shared_ptr<const Track>> ghosts;
    Evidence evidence;
    MapPtr map;
    std::optional<Hit> own_claim;  ///< as the shooter made it
    /// The active model's bullet in the world as it really went on, once it has hit a ghost.
    std::optional<Flight> past_ghosts;
    /// The shooter's own bullet, flown by the host where the shooter cannot speak for it.
    std::optional<Flight> stand_in;
    std::optional<Quarry> quarry;
    std::vector<Hearing> hearings;  ///< by model
    BulletReport report;
  };

  /// The world as it was.
  Court court(const Case& bullet) const { return {history_, bullet.map->solids, screens_}; }
  /// The world for this bullet, in which its ghosts live on.
  Court with_ghosts(const Case& bullet) const { return {{history_, bullet.ghosts}, bullet.map->solids, screens_}; }
  Scene present() const { return history_.at(static_cast<Moment>(history_.newest())); }

  void take(const TakenShot& taken);
  /// Only a bullet's first claim counts.
  void take(const HeardClaim& heard);
  void take(const Departure& departure);
  void believe_own_claim(Case& bullet) const;
  void note_seen(Case& bullet, const Hit& hit, bool believed) const;
  void fly_stand_in(Case& bullet) const;
  void deliberate(Case& bullet) const;
  void explain(Case& bullet, std::size_t model) const;
  /// The active model's verdict in the world as it really went on, once it has one.
  std::optional<Verdict> judge_without_ghosts(Case& bullet) const;
  void start_again(Case& bullet) const;
  void pass_sentence(Case& bullet, const Listeners& listeners) const;
  bool measure_cover(Case& bullet, const Witness& witness) const;

  History history_;
  Screens screens_;
  std::list<Case> cases_;
};

}  // namespace blueline
