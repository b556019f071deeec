#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "shared/core/result.hpp"
#include "shared/rules/rules.hpp"

namespace blueline {

/// One row of the table, with access to its value in any Rules. Flags and choices are numbers too.
struct Tunable {
  enum class Kind { real, whole, flag, choice };

  std::string key;
  Kind kind = Kind::real;
  std::string_view unit;
  float lowest = 0;
  float highest = 0;
  std::string_view help;
  bool outlasts_preset = false;
  std::function<float(const Rules&)> get;
  std::function<void(Rules&, float)> set;
  std::vector<std::string> choices;

  /// The part of the key before the dot, or "match".
  std::string group() const;
  bool allows(double value) const;
  /// "30 to 128 Hz", "true or false", "one of h2, h3"
  std::string allowed() const;
  /// The value as a person would type it.
  std::string text(const Rules& rules) const;
};

/// A tunable and a value that it allows.
struct Setting {
  const Tunable* tunable = nullptr;
  float value = 0;
};

/// The table of tunables. The hit models' names come from the host, which alone knows them.
class RuleBook {
 public:
  explicit RuleBook(std::vector<std::string> model_names);

  std::span<const Tunable> tunables() const { return tunables_; }
  std::span<const std::string> model_names() const { return tunables_[hitreg_].choices; }

  /// The default preset.
  Rules defaults() const;

  /// Keys and words may be in any letter case. An unknown key's error names the nearest.
  Result<const Tunable*> find(std::string_view key) const;
  Result<Setting> setting(std::string_view key, std::string_view value) const;
  /// Applies assignments of the form KEY=VALUE, all or none.
  Result<Rules> assign(Rules rules, std::span<const std::string> assignments) const;

  /// The assignments that turn `from` into `to`.
  std::vector<std::string> differences(const Rules& from, const Rules& to) const;

  /// The reference page, docs/rules.md.
  std::string reference() const;

 private:
  std::vector<Tunable> tunables_;
  std::size_t hitreg_ = 0;
};

}  // namespace blueline
