#include "server/lab/figures.hpp"

#include "shared/core/text.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {
namespace {

const ModelCounts& model_at(const BulletCounts& counts, std::size_t model) {
  static const ModelCounts none;
  return model < counts.models.size() ? counts.models[model] : none;
}

}  // namespace

Json percent_json(const std::optional<Interval>& share) {
  if (!share) return nullptr;
  const auto rounded = [](double fraction) { return std::rint(fraction * 1e8) / 1e6; };
  return {{"value", rounded(share->value)}, {"low", rounded(share->low)}, {"high", rounded(share->high)}};
}

std::string percent_text(const std::optional<Interval>& share) {
  if (!share) return "no data";
  return fmt::format("{:.1f} ({:.1f} to {:.1f})", 100 * share->value, 100 * share->low, 100 * share->high);
}

Json counts_json(const BulletCounts& counts, std::span<const std::string> model_names) {
  Json by_model = Json::object();
  for (std::size_t index = 0; index < model_names.size(); ++index) {
    const ModelCounts& model = model_at(counts, index);
    const Tally& tally = model.tally();
    by_model[model_names[index]] = {{"bullets", tally.bullets},
                                    {"seen", tally.seen},
                                    {"hits", tally.hits},
                                    {"denied", tally.denied},
                                    {"phantom", tally.phantom},
                                    {"behind_cover", tally.behind_cover},
                                    {"wronged", tally.wronged},
                                    {"estimated_behind_cover", model.estimated_behind_cover()},
                                    {"percent",
                                     {{"wronged", percent_json(model.wronged())},
                                      {"denied", percent_json(model.denied())},
                                      {"phantom", percent_json(model.phantom())},
                                      {"behind_cover", percent_json(model.behind_cover())}}}};
  }
  return {{"models", by_model}, {"moot", counts.moot}, {"lost_trades", counts.lost_trades}};
}

std::string counts_table(const BulletCounts& counts, std::span<const std::string> model_names) {
  const auto row = [](const auto&... cells) {
    return fmt::format("{:<8}{:>8}{:>8}  {:<25}{:<25}{:<22}{}\n", cells...);
  };
  std::string table = row("model", "seen", "hits", "wronged, % of seen", "denied, % of seen", "phantom, % of seen",
                          "behind cover, % of hits");
  for (std::size_t index = 0; index < model_names.size(); ++index) {
    const ModelCounts& model = model_at(counts, index);
    table += row(model_names[index], model.tally().seen, model.tally().hits, percent_text(model.wronged()),
                 percent_text(model.denied()), percent_text(model.phantom()), percent_text(model.behind_cover()));
  }
  return table + fmt::format("\nOf {} bullets, with 95% intervals. Left out: {} moot bullets and {} lost trades.\n",
                             model_at(counts, 0).tally().bullets, counts.moot, counts.lost_trades);
}

std::string clamp_note(std::uint64_t shots, const Rules& rules) {
  return fmt::format(
      "For {} shots the screen was further behind than max_lag ({} s), and the host went back only that far. Bots do "
      "not lead the rest.",
      shots, rules.max_lag_s);
}

Json link_json(const LinkSettings& link) {
  return {{"rtt_ms", link.rtt_ms}, {"jitter_ms", link.jitter_ms}, {"loss_percent", link.loss_percent}};
}

Rules rules_of_play(Rules rules) {
  const Rules usual;
  rules.score_limit = usual.score_limit;
  rules.time_limit_s = usual.time_limit_s;
  rules.end_screen_s = usual.end_screen_s;
  rules.paused = false;
  return rules;
}

std::string describe_rules(const RuleBook& book, const Rules& rules) {
  std::string nearest;
  std::vector<std::string> fewest;
  for (const std::string& preset : built_in_presets()) {
    const Result<Rules> base = load_rules(book, preset, {});
    if (!base) continue;  // it names a model that this book lacks
    const std::vector<std::string> changes = book.differences(rules_of_play(*base), rules_of_play(rules));
    if (!nearest.empty() && changes.size() >= fewest.size()) continue;
    nearest = preset;
    fewest = changes;
  }
  return fewest.empty() ? nearest : fmt::format("{} with {}", nearest, listed(fewest));
}

}  // namespace blueline
