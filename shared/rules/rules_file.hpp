#pragma once

#include <string>
#include <vector>

#include "shared/rules/rule_book.hpp"

namespace blueline {

inline constexpr std::size_t kMaxRulesFileBytes = 256 << 10;

/// What a rules file says.
struct Preset {
  std::string name;
  std::string base;                ///< the built-in preset that it starts from, if any
  std::vector<Setting> inherited;  ///< from that, in the order to apply them
  std::vector<Setting> settings;   ///< its own
};

std::vector<std::string> built_in_presets();

/// Reads TOML. Errors start with `source` and the line.
Result<Preset> parse_preset(const RuleBook& book, const std::string& source, std::string_view toml);

/// A built-in preset, or else the file of that name.
Result<Preset> load_preset(const RuleBook& book, const std::string& name_or_path);

/// The defaults with the preset applied. Rules that outlast a preset are taken from `current` unless it sets them.
Rules apply_preset(const RuleBook& book, const Preset& preset, const Rules& current);

/// A preset with KEY=VALUE assignments on top, as `--rules` and `--set` give them.
Result<Rules> load_rules(const RuleBook& book, const std::string& name_or_path,
                         std::span<const std::string> assignments);

/// A preset is weapons, movement and netcode, without the rules that describe the evening.
enum class RulesPart { all, preset };

/// A rules file with all of that part, which means the same whatever the defaults become. The tick rate is left to the
/// host.
std::string rules_to_toml(const RuleBook& book, const Rules& rules, RulesPart part = RulesPart::all);

}  // namespace blueline
