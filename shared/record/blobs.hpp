#pragma once

#include <string>

#include "shared/protocol/world_state.hpp"

// The two binary columns of a match file. Stored data depends on these layouts, which docs/playtesting.md gives.
namespace blueline {

/// Consecutive ticks, compressed.
std::string encode_states(std::vector<WorldState> states);
std::optional<std::vector<WorldState>> decode_states(std::string_view data, int ticks);

/// A report's diagram, and the parts of its verdicts that only the inspector needs.
std::string encode_diagram(BulletReport report);
/// Completes a report whose verdicts already say whether each is a hit.
bool decode_diagram(std::string_view data, BulletReport& report);

}  // namespace blueline
