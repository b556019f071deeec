#pragma once

#include <functional>

#include "server/lab/duel.hpp"

namespace blueline {

/// Runs the duels on every core, in any order; each result depends only on its own setup.
/// `on_progress` is told how many are done, by one thread at a time.
Result<std::vector<DuelResult>> run_duels(std::span<const DuelSetup> setups,
                                          const std::function<void(std::size_t)>& on_progress);

}  // namespace blueline
