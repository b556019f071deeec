#include "shared/rules/toml_entries.hpp"

#include <toml++/toml.h>

#include <map>
#include <ranges>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

/// Each dot in a key opens a table, and tables are read and freed by recursion. A full rules file has some 300 dots.
constexpr std::ptrdiff_t kMaxDots = 4000;
constexpr std::size_t kLongestGroupBytes = 100;

/// Not those on a line of comment.
std::ptrdiff_t count_dots(std::string_view toml) {
  std::ptrdiff_t dots = 0;
  for (const auto piece : toml | std::views::split('\n')) {
    const std::string_view line(piece.begin(), piece.end());
    if (!trim(line).starts_with('#')) dots += std::ranges::count(line, '.');
  }
  return dots;
}

std::string value_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto number = node.value<double>()) return fmt::format("{}", *number);
  return "neither a number nor text";
}

void flatten(const toml::table& table, const std::string& prefix, std::vector<TomlEntry>& entries) {
  for (const auto& [name, node] : table) {
    TomlEntry entry{prefix + lower(name.str()), {}, node.source().begin.line};
    // A table deeper than any real one counts as a key, and so is refused as unknown.
    if (const toml::table* group = node.as_table(); group != nullptr && entry.key.size() < kLongestGroupBytes) {
      flatten(*group, entry.key + ".", entries);
      continue;
    }
    if (const toml::array* list = node.as_array()) {
      for (const toml::node& item : *list) entry.values.push_back(value_text(item));
    } else {
      entry.values = {value_text(node)};
    }
    entries.push_back(std::move(entry));
  }
}

Result<> check_format(const TomlEntry& entry) {
  if (entry.value() == std::to_string(kTomlFormat)) return {};
  return fail("format {} is not format {}, which this version reads; update Blueline", printable(entry.value(), 20),
              kTomlFormat);
}

}  // namespace

Result<> read_toml_entries(const std::string& source, std::string_view toml,
                           const std::function<Result<>(const TomlEntry&)>& read) {
  const std::string shown = printable(source);
  if (count_dots(toml) > kMaxDots)
    return fail("{}: its keys and numbers have over {} dots, which is the limit", shown, kMaxDots);
  std::vector<TomlEntry> entries;
  try {
    flatten(toml::parse(toml), "", entries);
  } catch (const toml::parse_error& error) {
    return fail("{}:{}: {}; the file must be TOML in UTF-8, with a point in decimals and quotes round words", shown,
                error.source().begin.line, printable(error.description()));
  }
  // A newer file is best explained by its format, whatever else in it is unknown.
  std::ranges::sort(entries, {}, [](const TomlEntry& entry) { return entry.key == "format" ? 0 : entry.line; });
  std::map<std::string, unsigned> lines;
  for (const TomlEntry& entry : entries) {
    if (const auto [first, fresh] = lines.emplace(entry.key, entry.line); !fresh) {
      return fail("{}:{}: {} is also set on line {}; keep one", shown, entry.line, printable(entry.key), first->second);
    }
    if (const Result<> done = entry.key == "format" ? check_format(entry) : read(entry); !done)
      return fail("{}:{}: {}", shown, entry.line, done.error());
  }
  return {};
}

}  // namespace blueline
