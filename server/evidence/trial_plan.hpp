#pragma once

#include <functional>

#include "shared/net/impairment.hpp"
#include "shared/rules/rule_book.hpp"

namespace blueline {

struct TrialSide {
  std::string words;  ///< as the admin gave it
  Rules rules;
  LinkSettings link;
};

struct TrialPlan {
  std::array<TrialSide, 2> sides;
  int pairs = 6;  ///< the fewest from which one player's preference can be told
  float round_s = 45;
};

/// Gives the rules of a preset by its name.
using PresetLookup = std::function<Result<Rules>(const std::string&)>;

/// Reads "registration", "presets" or "SIDE vs SIDE", with pairs=N and seconds=S anywhere. A side is a preset and then
/// any KEY=VALUE: rules, or rtt, jitter and loss for everyone's link.
Result<TrialPlan> parse_trial(const RuleBook& book, const std::string& text, const PresetLookup& preset);

}  // namespace blueline
