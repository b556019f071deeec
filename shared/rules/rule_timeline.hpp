#pragma once

#include <deque>
#include <string>

#include "shared/rules/rules.hpp"

namespace blueline {

/// Rules, and the first tick that they govern.
struct Edition {
  Tick from = 0;
  std::string preset;  ///< the preset or file that they were derived from
  RulesPtr rules;
};

/// The rules of the recent past and the announced future. Host and players keep one each, so they change on the same
/// tick.
class RuleTimeline {
 public:
  explicit RuleTimeline(Edition first) : editions_{std::move(first)} {}

  /// It replaces any edition that does not start before it.
  void announce(Edition edition) {
    while (!editions_.empty() && editions_.back().from >= edition.from) editions_.pop_back();
    editions_.push_back(std::move(edition));
    if (editions_.size() > kKept) editions_.pop_front();
  }

  const Edition& edition_at(Tick tick) const {
    auto edition = editions_.end() - 1;
    while (edition != editions_.begin() && edition->from > tick) --edition;
    return *edition;
  }
  const Rules& at(Tick tick) const { return *edition_at(tick).rules; }
  const std::deque<Edition>& editions() const { return editions_; }
  const Edition& newest() const { return editions_.back(); }

 private:
  /// More than one for each tick that a late shot can reach back.
  static constexpr std::size_t kKept = 256;

  std::deque<Edition> editions_;
};

}  // namespace blueline
