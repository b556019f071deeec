#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/sim/aiming.hpp"

namespace blueline {

/// A match file has room for this many models' reasons in one number.
inline constexpr std::size_t kMaxModels = 10;

/// Why a model decided as it did, with the words for it.
// clang-format off
#define BLUELINE_REASONS(X) \
  X(claim_granted, "the shooter's claim passed the check") \
  X(recreated, "the host recreated the shot from its target and lead") \
  X(landed, "the host's bullet landed along the raw aim") \
  X(rewound, "the bullet landed in the world as the shooter saw it") \
  X(no_claim, "the shooter claimed no hit") \
  X(hit_nothing, "the bullet met nobody") \
  X(hit_wall, "the bullet hit a wall first") \
  X(passed_wide, "the aim was off") \
  X(target_reversed, "the target reversed") \
  X(target_swerved, "the target changed course") \
  X(target_moved_on, "the target had moved on") \
  X(led_another, "the shot was lined up on another player, who had moved") \
  X(target_too_near, "the target was within instant reach, where only a claim counts") \
  X(target_in_cover, "the target would be behind cover on their own screen") \
  X(shooter_dead, "the shooter was already dead") \
  X(no_ammunition, "the magazine was empty") \
  X(too_soon, "the weapon cannot fire that fast") \
  X(not_carried, "the rules do not allow that weapon") \
  X(bent_too_far, "the aim is further from the shooter's view than autoaim allows") \
  X(too_late, "the shot reached the host more than max_lag late") \
  X(moment_unfit, "the moment on screen does not fit the shooter's latency") \
  X(no_such_target, "no such enemy was alive at that moment") \
  X(out_of_range, "the target was out of range") \
  X(out_of_sight, "the target was out of sight") \
  X(not_on_target, "the claimed point is not on that part of the target") \
  X(off_the_path, "the claimed point is not on the bullet's path") \
  X(lead_off_aim, "the lead does not join the target to the aim") \
  X(grazed, "it only grazed on screen, and the host's world differed slightly") \
  X(beyond_max_lag, "the screen was further behind than max_lag, and the host went back only that far")
// clang-format on

enum class Reason : std::uint8_t {
#define X(name, words) name,
  BLUELINE_REASONS(X)
#undef X
      count
};

inline constexpr std::array kReasonNames{
#define X(name, words) std::string_view(#name),
    BLUELINE_REASONS(X)
#undef X
};

/// Match files store reasons by name. One that this version lacks reads as `hit_nothing`.
inline Reason reason_called(std::string_view name) {
  const auto found = std::ranges::find(kReasonNames, name);
  return found == kReasonNames.end() ? Reason::hit_nothing : static_cast<Reason>(found - kReasonNames.begin());
}

/// One model's decision on one bullet.
struct Verdict {
  Reason reason = Reason::hit_nothing;
  std::optional<Hit> hit;               ///< set if it was granted
  bool behind_cover = false;            ///< by the victim's own word where there is one, and else by the estimate
  bool estimated_behind_cover = false;  ///< by what the host can tell of their screen
  /// How the bullet passed the target: the gap to the nearest hit volume, to the left (x) and above (y) as the shooter
  /// sees it.
  std::optional<Vec2> miss_wu;
  std::optional<Vec3> path_end;  ///< where this model's bullet ended, if it flew one
};

inline bool is_lost_trade(bool seen, const Verdict& verdict) { return seen && verdict.reason == Reason::shooter_dead; }

/// "hit", "phantom", "denied", "lost trade" or "miss"
std::string_view outcome_word(bool seen, const Verdict& verdict);

/// "denied: the target reversed; the bullet passed 0.21 wu to the left"
std::string sentence(bool seen, const Verdict& verdict);

/// Counts of bullets under one model.
struct Tally {
  std::uint32_t bullets = 0;
  std::uint32_t seen = 0;
  std::uint32_t hits = 0;
  std::uint32_t denied = 0;
  std::uint32_t phantom = 0;
  std::uint32_t behind_cover = 0;
  std::uint32_t wronged = 0;  ///< denied, phantom or behind cover; a phantom behind cover counts once

  void add(bool was_seen, const Verdict& verdict);
  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

/// `part` as a percentage of `whole`, or 0 of nothing.
inline double percent(double part, double whole) { return whole > 0 ? 100 * part / whole : 0; }

/// The geometry of a bullet that had a target, for the inspector.
struct Diagram {
  Vec3 muzzle{};
  Vec3 seen_direction{};  ///< of the bullet on the shooter's screen
  float instant_reach_wu = 0;
  float lag_s = 0;  ///< how far the screen was behind the host
  std::optional<Vec3> lead_wu;
  Pose as_seen;
  Pose on_host;
  Pose on_host_at_arrival;
};

/// What a bullet's verdicts rested on, as far as it passed the check. It stays on the host, for the match file.
struct Testimony {
  RulesPtr rules;
  Vec3 muzzle{};
  Vec3 aim = kForward;
  Vec2 error_deg{};
  int place_in_burst = 0;
  float lag_s = 0;
  bool clamped = false;        ///< the host went back less far than that
  std::optional<Vec3> target;  ///< its centre, on the shooter's screen
  std::optional<Vec3> lead_wu;
  std::optional<Hit> claim;
};

/// Everything decided about one bullet.
struct BulletReport {
  Serial bullet = 0;
  Seat shooter = 0;
  std::optional<Seat> target;
  WeaponId weapon = 0;
  Tick fired = 0;
  int active_model = 0;
  bool seen = false;
  bool moot = false;
  bool lost_trade = false;
  bool killed = false;
  std::vector<Verdict> verdicts;  ///< by model
  std::optional<Diagram> diagram;
  Testimony testimony;

  /// Whether it counts when models are compared.
  bool counts() const { return !moot && !lost_trade; }
  /// Whether any model disagrees with the shooter's screen, or hit someone behind cover.
  bool disputed() const;
  /// Whether the seat was its target or was hit under any model.
  bool concerns(Seat victim) const;
};

}  // namespace blueline
