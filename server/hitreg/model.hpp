#pragma once

#include <span>

#include "server/hitreg/screens.hpp"

namespace blueline {

/// Something that a client said, if it passed the check; otherwise why it did not.
template <class T>
using Checked = tl::expected<T, Reason>;

/// What is known of one bullet. Each model reads only the part that its design is given.
struct Evidence {
  Bullet bullet;
  Moment fired = 0;  ///< in the host's present
  Vec3 aim{};
  Moment drawn = 0;           ///< the moment that the shooter says was on their screen
  Checked<Moment> on_screen;  ///< the moment that the host goes back to: that one, but no further than max_lag
  float muzzle_tolerance_wu = 0;
  std::optional<Checked<Lead>> lead;
  std::optional<Checked<Hit>> claim;  ///< once it has arrived
  bool claim_is_instant = false;      ///< it came with the shot, about a target within instant reach
  Moment claim_deadline = 0;

  /// Whether max_lag cut the rewind short. The lead and the claim are then those that the shooter would have sent with
  /// that much lag and the same aim.
  bool clamped() const { return on_screen && *on_screen > drawn; }
};

/// The world, read-only.
struct Court {
  HistoryView history;
  const Solids& solids;
  const Screens& screens;

  Moment now() const { return static_cast<Moment>(history.newest()); }
};

/// A model is asked every tick until it decides. `flight` is its own bullet, kept between ticks, should it fly one.
using Judge = std::optional<Verdict>(const Evidence& evidence, const Court& court, std::optional<Flight>& flight);

struct Model {
  std::string_view name;
  Judge* judge;
};

/// The models, in the order used by rules, reports and the wire.
std::span<const Model> models();
std::vector<std::string> model_names();

/// The verdict on a claim: granted, or refused with the check's reason.
Verdict rule_on(const Checked<Hit>& claim);

/// Flies the bullet as far as history goes. Once it has landed, a hit is granted for `reason`.
std::optional<Verdict> fly(Flight& flight, const Court& court, Reason reason);

/// Each is defined in the file of its name.
Judge judge_none, judge_h2, judge_h3, judge_rewind, judge_guarded;

}  // namespace blueline
