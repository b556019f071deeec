#pragma once

#include "server/lab/figures.hpp"
#include "shared/record/match_file.hpp"

namespace blueline {

/// Each blind trial of the file: its sides, its votes and what they show. It throws where the file is damaged.
std::vector<Json> summarise_trials(const MatchFile& file, bool name_voters);

}  // namespace blueline
