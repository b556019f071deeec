#pragma once

#include "shared/core/result.hpp"

namespace blueline {

struct SoakResult {
  int joins = 0;
  int crashes = 0;
  int rule_changes = 0;
  int map_changes = 0;
  std::uint64_t bullets = 0;
  std::uint64_t kills = 0;
  /// Resident memory's peak after the first quarter and at the end.
  double early_peak_mb = 0;
  double final_peak_mb = 0;
};

/// Bots join, crash and rejoin over terrible links while rules and maps change, in virtual time. It fails, naming the
/// seed, if a bullet is counted twice or the scores do not add up to the kills.
Result<SoakResult> run_soak(double simulated_s, std::uint64_t seed);

}  // namespace blueline
