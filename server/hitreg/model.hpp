#pragma once

#include <span>

#include "shared/protocol/verdict.hpp"

namespace blueline {

/// Something that a client said, if it passed the check; otherwise why it did not.
template <class T>
using Checked = tl::expected<T, Reason>;

/// What is known of one bullet. Each model reads only the part that its design is given.
struct Evidence {
  Bullet bullet;
  Moment fired = 0;  ///< in the host's present
  Vec3 aim{};
  Checked<Moment> on_screen;
  std::optional<Checked<Lead>> lead;
  std::optional<Checked<Hit>> claim;  ///< once it has arrived
  bool claim_is_instant = false;      ///< it came with the shot, about a target within instant reach
  Moment claim_deadline = 0;
};

/// What the host knows of the players' own screens.
class Screens {
 public:
  virtual ~Screens() = default;

  /// Where the player will see themselves when damage dealt now shows, looking at most `limit_s` ahead.
  virtual Pose foresee(Seat seat, float limit_s) const = 0;
  /// The moment of their own movement that the player saw when the snapshot of `tick` showed, once that is known.
  virtual std::optional<Moment> moment_shown_with(Seat seat, Tick tick) const = 0;
};

/// The world, read-only.
struct Court {
  const History& history;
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
