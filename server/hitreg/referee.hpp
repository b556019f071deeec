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
};

/// Puts every bullet before every model. Only the active model's verdict leaves here as a Sentence; the others'
/// appear in reports alone, so they cannot change the match.
class Referee {
 public:
  /// Carries out a sentence, and says whether it killed.
  using Enforce = std::function<bool(const Sentence&)>;
  using Publish = std::function<void(const BulletReport&)>;

  void open(const AcceptedShot& accepted, const Court& court);
  /// Records a shot that no model gets to judge.
  void dismiss(Serial number, Bullet bullet, Reason reason, const Court& court);
  /// Only a bullet's first claim counts.
  void hear(Seat shooter, const Claim& claim, const Court& court);
  /// Drops the bullets of a player who has left.
  void forget(Seat shooter);

  /// Asks the undecided models, then enforces all new sentences, then publishes the bullets that are finished with.
  void judge(const Court& court, const Enforce& enforce, const Publish& publish);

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
    Evidence evidence;
    float doubt_wu = 0;
    std::optional<Quarry> quarry;
    std::vector<Hearing> hearings;  ///< by model
    BulletReport report;
  };

  Case& add_case(Serial number, Evidence evidence, const Court& court);
  static void deliberate(Case& bullet, const Court& court);
  static void explain(Case& bullet, std::size_t model, const Court& court);
  static bool measure_cover(Case& bullet, const Court& court);

  std::list<Case> cases_;
};

}  // namespace blueline
