#include "shared/rules/rules_file.hpp"

#include <toml++/toml.h>

#include <filesystem>

#include "shared/core/assets.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

constexpr std::string_view kFormatVersion = "1";

struct Entry {
  std::string key;
  std::string value;
  unsigned line = 0;
};

std::string value_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto number = node.value<double>()) return fmt::format("{}", *number);
  return node.is_array() ? "a list" : "a date or a huge number";
}

void flatten(const toml::table& table, const std::string& prefix, std::vector<Entry>& entries) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + lower(name.str());
    if (const toml::table* group = node.as_table()) {
      flatten(*group, key == "match" ? "" : key + ".", entries);
    } else {
      entries.push_back({key, value_text(node), node.source().begin.line});
    }
  }
}

Result<> add_entry(const RuleBook& book, const Entry& entry, Preset& preset) {
  if (entry.key == "format") {
    if (entry.value == kFormatVersion) return {};
    return fail("format {} is not format {}, which this version reads; update Blueline", printable(entry.value, 20),
                kFormatVersion);
  }
  if (entry.key == "preset") {
    const std::vector<std::string> known = built_in_presets();
    if (std::ranges::count(known, lower(entry.value)) == 0)
      return fail("preset cannot be '{}'; it takes one of {}", printable(entry.value, 40), listed(known));
    return load_preset(book, entry.value).map([&](const Preset& base) {
      preset.settings.insert(preset.settings.begin(), base.settings.begin(), base.settings.end());
    });
  }
  return book.setting(entry.key, entry.value).map([&](Setting setting) { preset.settings.push_back(setting); });
}

}  // namespace

std::vector<std::string> built_in_presets() { return asset_names(game_assets(), "rules"); }

Result<Preset> parse_preset(const RuleBook& book, const std::string& source, std::string_view toml) {
  const std::string shown = printable(source);
  std::vector<Entry> entries;
  try {
    flatten(toml::parse(toml), "", entries);
  } catch (const toml::parse_error& error) {
    return fail("{}:{}: {}; a rules file is TOML in UTF-8, with lines such as damage = 6.5 and hitreg = \"h2\"", shown,
                error.source().begin.line, printable(error.description()));
  }
  // A newer file is best explained by its format, whatever else in it is unknown.
  std::ranges::sort(entries, {}, [](const Entry& entry) { return entry.key == "format" ? 0 : entry.line; });
  Preset preset{printable(std::filesystem::path(source).stem().string(), 40)};
  std::map<std::string, unsigned> lines;
  for (const Entry& entry : entries) {
    if (const auto [first, fresh] = lines.emplace(entry.key, entry.line); !fresh) {
      return fail("{}:{}: {} is also set on line {}; keep one", shown, entry.line, printable(entry.key), first->second);
    }
    if (const Result<> added = add_entry(book, entry, preset); !added)
      return fail("{}:{}: {}", shown, entry.line, added.error());
  }
  return preset;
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
  for (const Setting& setting : preset.settings) setting.tunable->set(rules, setting.value);
  return rules;
}

Result<Rules> load_rules(const RuleBook& book, const std::string& name_or_path,
                         std::span<const std::string> assignments) {
  return load_preset(book, name_or_path).and_then([&](const Preset& preset) {
    return book.assign(apply_preset(book, preset, book.defaults()), assignments);
  });
}

std::string rules_to_toml(const RuleBook& book, const Rules& rules) {
  std::string text = fmt::format("format = {}\n", kFormatVersion);
  for (const Tunable& tunable : book.tunables()) {
    if (tunable.key == "tick_hz") continue;
    const std::string_view quote = tunable.kind == Tunable::Kind::choice ? "\"" : "";
    const std::string assignment = fmt::format("{} = {}{}{}", tunable.key, quote, tunable.text(rules), quote);
    text += fmt::format("{:<36} # {} ({})\n", assignment, tunable.help, tunable.allowed());
  }
  return text;
}

}  // namespace blueline
