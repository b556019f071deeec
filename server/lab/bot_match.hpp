#pragma once

#include "server/evidence/recorder.hpp"
#include "server/lab/bullet_counts.hpp"

namespace blueline {

struct MatchSetup {
  MapPtr map;
  Rules rules;
  int bots = 12;
  std::vector<LinkSettings> links;  ///< dealt round the bots; not empty
  double seconds = 150;
  std::uint64_t seed = 1;
  RecordPlan record;
};

struct MatchResult {
  double simulated_s = 0;
  BulletCounts counts;
  std::uint64_t clamped = 0;  ///< shots whose rewind max_lag cut short
  std::uint64_t world_deaths = 0;
  std::array<std::uint64_t, kWeaponCount> kills_by_weapon{};
  std::uint64_t killing_bullets = 0;
  std::uint64_t killing_bullets_counted = 0;
  /// How far from the host's place for them, at the moment drawn, a player drew another.
  float view_error_wu_p95 = 0;
};

/// Plays a match without limits between the host's own bots, in virtual time.
Result<MatchResult> run_match(const MatchSetup& setup);

}  // namespace blueline
