#include "shared/rules/rule_book.hpp"

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr std::string_view kDefaultModel = "h3";

/// `holder` finds, in any Rules, the struct that has `field`.
template <class T, class Owner, class Holder>
Tunable bind(Tunable tunable, T Owner::*field, Holder holder) {
  if (std::is_integral_v<T>) tunable.kind = std::is_same_v<T, bool> ? Tunable::Kind::flag : Tunable::Kind::whole;
  tunable.get = [=](const Rules& rules) { return static_cast<float>(holder(rules).*field); };
  tunable.set = [=](Rules& rules, float value) { holder(rules).*field = static_cast<T>(value); };
  return tunable;
}

std::vector<Tunable> declare_tunables() {
  std::vector<Tunable> all;
  const auto whole_rules = [](auto& rules) -> auto& { return rules; };
#define MATCH(type, field, key, unit, low, high, initial, help) \
  all.push_back(bind({key, {}, unit, low, high, help, true}, &Rules::field, whole_rules));
#define RULE(type, field, key, unit, low, high, initial, help) \
  all.push_back(bind({key, {}, unit, low, high, help}, &Rules::field, whole_rules));
#define WEAPON(...)
#include "shared/rules/tunables.inc"

  for (int id = 0; id < kWeaponCount; ++id) {
    const std::string prefix = std::string(kWeapons[id].key) + ".";
    const auto weapon = [id](auto& rules) -> auto& { return rules.weapons[id]; };
#define MATCH(...)
#define RULE(...)
#define WEAPON(type, field, key, unit, low, high, initial, help) \
  all.push_back(bind({prefix + key, {}, unit, low, high, help}, &WeaponRules::field, weapon));
#include "shared/rules/tunables.inc"  // NOLINT(readability-duplicate-include)
  }
  return all;
}

std::optional<double> parse_value(const Tunable& tunable, const std::string& text) {
  if (tunable.kind == Tunable::Kind::choice) return std::ranges::find(tunable.choices, text) - tunable.choices.begin();
  if (tunable.kind == Tunable::Kind::flag) {
    if (text == "true" || text == "on" || text == "yes") return 1;
    if (text == "false" || text == "off" || text == "no") return 0;
  }
  return parse_number(text);
}

}  // namespace

std::string Tunable::group() const {
  const std::size_t dot = key.find('.');
  return dot == std::string::npos ? "match" : key.substr(0, dot);
}

bool Tunable::allows(double value) const {
  if (!(std::abs(value) < 1e9)) return false;
  const auto stored = static_cast<float>(value);
  return stored >= lowest && stored <= highest && (kind == Kind::real || value == std::floor(value));
}

std::string Tunable::allowed() const {
  if (kind == Kind::choice) return "one of " + listed(choices);
  if (kind == Kind::flag) return "true or false";
  return std::string(
      trim(fmt::format("{}{} to {} {}", kind == Kind::whole ? "a whole number, " : "", lowest, highest, unit)));
}

std::string Tunable::text(const Rules& rules) const {
  const float value = get(rules);
  if (kind == Kind::choice) return choices[static_cast<std::size_t>(value)];
  if (kind == Kind::flag) return value != 0 ? "true" : "false";
  return fmt::format("{}", value);
}

RuleBook::RuleBook(std::vector<std::string> model_names) : tunables_(declare_tunables()) {
  const auto offer = [this](std::string_view key, std::vector<std::string> choices) {
    const auto tunable = std::ranges::find(tunables_, key, &Tunable::key);
    tunable->kind = Tunable::Kind::choice;
    tunable->highest = static_cast<float>(choices.size()) - 1;
    tunable->choices = std::move(choices);
    return tunable - tunables_.begin();
  };
  offer("bodies", {"both", "foot", "ship"});
  hitreg_ = offer("hitreg", std::move(model_names));
}

Rules RuleBook::defaults() const {
  Rules rules;
  if (const Result<Setting> model = setting("hitreg", kDefaultModel)) model->tunable->set(rules, model->value);
  return rules;
}

Result<const Tunable*> RuleBook::find(std::string_view key) const {
  const std::string wanted = lower(trim(key));
  if (const auto found = std::ranges::find(tunables_, wanted, &Tunable::key); found != tunables_.end()) return &*found;
  std::vector<std::string> keys;
  std::vector<std::string> in_some_group;
  for (const Tunable& tunable : tunables_) {
    keys.push_back(tunable.key);
    if (tunable.key.ends_with("." + wanted)) in_some_group.push_back(tunable.key);
  }
  return fail("unknown rule '{}'; did you mean {}?", printable(key, 60),
              in_some_group.empty() ? nearest_word(wanted, keys) : listed(in_some_group));
}

Result<Setting> RuleBook::setting(std::string_view key, std::string_view value) const {
  const Result<const Tunable*> found = find(key);
  if (!found) return fail(found);
  const Tunable& tunable = **found;
  const std::optional<double> number = parse_value(tunable, lower(trim(value)));
  if (!number || !tunable.allows(*number)) {
    const bool comma = !number && value.find(',') != std::string_view::npos;
    return fail("{} cannot be '{}'; it takes {}{}", tunable.key, printable(value, 40), tunable.allowed(),
                comma ? " (write decimals with a point)" : "");
  }
  return Setting{&tunable, static_cast<float>(*number)};
}

Result<Rules> RuleBook::assign(Rules rules, std::span<const std::string> assignments) const {
  for (const std::string_view assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) return fail("'{}' is not KEY=VALUE", printable(assignment, 60));
    const Result<Setting> parsed = setting(assignment.substr(0, equals), assignment.substr(equals + 1));
    if (!parsed) return fail(parsed);
    parsed->tunable->set(rules, parsed->value);
  }
  return rules;
}

std::vector<std::string> RuleBook::differences(const Rules& from, const Rules& to) const {
  std::vector<std::string> assignments;
  for (const Tunable& tunable : tunables_) {
    if (tunable.get(from) != tunable.get(to)) assignments.push_back(tunable.key + "=" + tunable.text(to));
  }
  return assignments;
}

std::string RuleBook::reference() const {
  std::string page =
      "# Rules reference\n\nGenerated from `shared/rules/tunables.inc` by `blueline-lab rules > docs/rules.md`.\n"
      "[Tuning](tuning.md) explains how to change rules. Defaults are those of the preset `h3`.\n"
      "A rule marked * keeps its value when the preset changes.\n";
  std::vector<std::string> groups;
  for (const Tunable& tunable : tunables_) {
    if (std::ranges::count(groups, tunable.group()) == 0) groups.push_back(tunable.group());
  }
  const Rules initial = defaults();
  for (const std::string& group : groups) {
    page += fmt::format("\n## {}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n", group);
    for (const Tunable& t : tunables_) {
      if (t.group() == group)
        page += fmt::format("| `{}`{} | {} | {} | {} |\n", t.key, t.outlasts_preset ? " *" : "", t.text(initial),
                            t.allowed(), t.help);
    }
  }
  return page;
}

}  // namespace blueline
