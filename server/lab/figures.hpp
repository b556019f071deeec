#pragma once

#include <nlohmann/json.hpp>

#include "server/lab/bullet_counts.hpp"
#include "shared/net/impairment.hpp"
#include "shared/rules/rule_book.hpp"

// How the lab states its figures, and what lies behind them.
namespace blueline {

using Json = nlohmann::ordered_json;

/// In percent, as `value`, `low` and `high`; null of nothing.
Json percent_json(const std::optional<Interval>& share);
/// "3.2 (2.6 to 3.9)", in percent.
std::string percent_text(const std::optional<Interval>& share);

/// `models`, `moot` and `lost_trades`.
Json counts_json(const BulletCounts& counts, std::span<const std::string> model_names);
/// The same as a table, with a line on what it leaves out.
std::string counts_table(const BulletCounts& counts, std::span<const std::string> model_names);

/// A line on this many shots whose rewind was cut short.
std::string clamp_note(std::uint64_t shots, const Rules& rules);

Json link_json(const LinkSettings& link);

/// The rules without those that only say how long a match lasts, and unpaused.
Rules rules_of_play(Rules rules);
/// "h3 with autoaim=false": the nearest built-in preset, and each rule of play that differs from it.
std::string describe_rules(const RuleBook& book, const Rules& rules);

}  // namespace blueline
