#include "shared/rules/rules_file.hpp"

#include <filesystem>

#include "shared/core/assets.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/rules/toml_entries.hpp"

namespace blueline {
namespace {

Result<> add_entry(const RuleBook& book, const TomlEntry& entry, Preset& preset) {
  if (entry.key == "preset") {
    const std::vector<std::string> known = built_in_presets();
    if (std::ranges::count(known, lower(entry.value())) == 0)
      return fail("preset cannot be '{}'; it takes one of {}", printable(entry.value(), 40), listed(known));
    return load_preset(book, entry.value()).map([&](const Preset& base) {
      preset.base = base.name;
      preset.inherited = base.inherited;
      preset.inherited.insert(preset.inherited.end(), base.settings.begin(), base.settings.end());
    });
  }
  // The reference lists keys without a group under the heading "match", so a table of that name means them too.
  constexpr std::string_view kUngrouped = "match.";
  const std::string key = entry.key.substr(entry.key.starts_with(kUngrouped) ? kUngrouped.size() : 0);
  return book.setting(key, entry.value()).map([&](Setting setting) { preset.settings.push_back(setting); });
}

}  // namespace

std::vector<std::string> built_in_presets() { return asset_names(game_assets(), "rules"); }

Result<Preset> parse_preset(const RuleBook& book, const std::string& source, std::string_view toml) {
  Preset preset{printable(std::filesystem::path(source).stem().string(), 40)};
  return read_toml_entries(source, toml, [&](const TomlEntry& entry) { return add_entry(book, entry, preset); })
      .map([&] { return preset; });
}

Result<Preset> load_preset(const RuleBook& book, const std::string& name_or_path) {
  const std::string name = lower(name_or_path);
  if (const auto text = find_asset(game_assets(), "rules", name)) return parse_preset(book, name, *text);
  const Result<std::string> text = read_file(name_or_path, kMaxRulesFileBytes);
  if (!text) return fail("{}; give a rules file or a preset: {}", text.error(), listed(built_in_presets()));
  return parse_preset(book, name_or_path, *text);
}

Rules apply_preset(const RuleBook& book, const Preset& preset, const Rules& current) {
  Rules rules = book.defaults();
  for (const Tunable& tunable : book.tunables()) {
    if (tunable.outlasts_preset) tunable.set(rules, tunable.get(current));
  }
  for (const std::vector<Setting>* settings : {&preset.inherited, &preset.settings}) {
    for (const Setting& setting : *settings) setting.tunable->set(rules, setting.value);
  }
  return rules;
}

Result<Rules> load_rules(const RuleBook& book, const std::string& name_or_path,
                         std::span<const std::string> assignments) {
  return load_preset(book, name_or_path).and_then([&](const Preset& preset) {
    return book.assign(apply_preset(book, preset, book.defaults()), assignments);
  });
}

std::string rules_to_toml(const RuleBook& book, const Rules& rules, RulesPart part) {
  std::string text = fmt::format("format = {}\n", kTomlFormat);
  for (const Tunable& tunable : book.tunables()) {
    if (tunable.key == "tick_hz" || (part == RulesPart::preset && tunable.outlasts_preset)) continue;
    const std::string_view quote = tunable.kind == Tunable::Kind::choice ? "\"" : "";
    const std::string assignment = fmt::format("{} = {}{}{}", tunable.key, quote, tunable.text(rules), quote);
    text += fmt::format("{:<36} # {} ({})\n", assignment, tunable.help, tunable.allowed());
  }
  return text;
}

}  // namespace blueline
