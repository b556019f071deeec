#include "server/evidence/trial_plan.hpp"

#include <fmt/ranges.h>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 2> kReadyTrials{{
    {"registration", "h3 hitreg=h2 rtt=100 vs h3 hitreg=h3 rtt=100"},
    {"presets", "h2 rtt=100 vs h3 rtt=100"},
}};

/// Takes each KEY=NUMBER with this key out of `parts`.
Result<> take_number(std::vector<std::string>& parts, const std::string& key, float lowest, float highest,
                     float& number) {
  Result<> outcome;
  std::erase_if(parts, [&](const std::string& part) {
    if (!lower(part).starts_with(key + "=")) return false;
    const double value = parse_number(part.substr(key.size() + 1)).value_or(-1);
    if (value < lowest || value > highest) outcome = fail("{} takes a number from {} to {}", key, lowest, highest);
    if (outcome) number = static_cast<float>(value);
    return true;
  });
  return outcome;
}

Result<TrialSide> parse_side(const RuleBook& book, std::vector<std::string> parts, const PresetLookup& preset) {
  TrialSide side{printable(fmt::format("{}", fmt::join(parts, " ")))};
  return take_number(parts, "rtt", 0, kMaxRttMs, side.link.rtt_ms)
      .and_then([&] { return take_number(parts, "jitter", 0, kMaxJitterMs, side.link.jitter_ms); })
      .and_then([&] { return take_number(parts, "loss", 0, kMaxLossPercent, side.link.loss_percent); })
      .and_then([&] { return preset(parts.empty() ? "" : parts[0]); })
      .and_then([&](const Rules& rules) { return book.assign(rules, std::span(parts).subspan(1)); })
      .map([&](const Rules& rules) {
        side.rules = rules;
        side.rules.score_limit = 0;
        side.rules.time_limit_s = 0;
        return side;
      });
}

}  // namespace

Result<TrialPlan> parse_trial(const RuleBook& book, const std::string& text, const PresetLookup& preset) {
  TrialPlan plan;
  std::vector<std::string> parts = words(text);
  auto pairs = static_cast<float>(plan.pairs);
  const Result<> read = take_number(parts, "pairs", 1, 50, pairs).and_then([&] {
    return take_number(parts, "seconds", 1, 600, plan.round_s);
  });
  if (!read) return fail(read);
  plan.pairs = static_cast<int>(pairs);
  for (const auto& [name, sides] : kReadyTrials) {
    if (parts.size() == 1 && lower(parts[0]) == name) parts = words(sides);
  }
  const auto versus = std::ranges::find(parts, "vs");
  if (versus == parts.begin() || parts.end() - versus < 2) {
    return fail(
        "usage: trial registration, trial presets, or trial PRESET [KEY=VALUE...] vs PRESET [KEY=VALUE...], with "
        "pairs=N and seconds=S if you like; trial stop ends one");
  }
  return parse_side(book, {parts.begin(), versus}, preset).and_then([&](const TrialSide& a) {
    return parse_side(book, {versus + 1, parts.end()}, preset).map([&](const TrialSide& b) {
      plan.sides = {a, b};
      return plan;
    });
  });
}

}  // namespace blueline
