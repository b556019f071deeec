#include "client/hud/comparison_panel.hpp"

namespace blueline {
namespace {

constexpr float kComparisonWidth = 596;
constexpr float kComparisonRow = 16;
constexpr float kNameWidth = 62;
constexpr float kColumn = 40;
constexpr float kGroupWidth = 4 * kColumn + 12;
constexpr std::size_t kStripBullets = 50;

void draw_counts(const HudView& view, Vec2 at, std::string_view title, const Counts& counts, float alpha) {
  const Canvas& canvas = view.canvas;
  const std::size_t models = view.player.book().model_names().size();
  canvas.text(at, fmt::format("{}: {}", title, counts.conditions), {palette::kShield, alpha}, Type::small);
  for (std::size_t model = 0; model < models; ++model) {
    const bool active = static_cast<int>(model) == view.self.rules().hitreg;
    canvas.text(at + Vec2(0, kComparisonRow * (3.1F + static_cast<float>(model))), view.model_name(model),
                {active ? palette::kText : palette::kMuted, alpha}, Type::small);
  }
  const auto lost = [](std::uint32_t trades) {
    return fmt::format(", {} trade{} lost", trades, trades == 1 ? "" : "s");
  };
  const std::array groups{std::tuple("I shot", &counts.as_shooter, lost(counts.own_lost_trades)),
                          std::tuple("At me", &counts.as_victim, std::string()),
                          std::tuple("All", &counts.whole_match, lost(counts.all_lost_trades))};
  const std::array columns{std::tuple("wrong", &Tally::wronged, palette::kText),
                           std::tuple("deny", &Tally::denied, palette::kDenied),
                           std::tuple("phan", &Tally::phantom, palette::kPhantom),
                           std::tuple("cover", &Tally::behind_cover, palette::kGold)};
  Vec2 corner = at + Vec2(kNameWidth, kComparisonRow * 1.1F);
  for (const auto& [name, tallies, trades] : groups) {
    if (tallies->size() != models) continue;
    canvas.text(corner + Vec2(4 * kColumn, 0), fmt::format("{}: {} seen{}", name, tallies->front().seen, trades),
                {palette::kText, alpha}, Type::small, Align::right);
    canvas.box(corner - Vec2(6, 0), {1, kComparisonRow * static_cast<float>(models + 2)},
               {palette::kMuted, 0.4F * alpha});
    for (Vec2 cell = corner; const auto& [heading, count, colour] : columns) {
      cell = {cell.x + kColumn, corner.y + kComparisonRow};
      canvas.text(cell, heading, {palette::kMuted, alpha}, Type::small, Align::right);
      for (const Tally& tally : *tallies) {
        cell.y += kComparisonRow;
        canvas.text(cell, std::to_string(tally.*count), {tally.*count > 0 ? colour : palette::kMuted, alpha},
                    Type::small, Align::right);
      }
    }
    corner.x += kGroupWidth;
  }
}

}  // namespace

void ComparisonPanel::advance(const Player& player) {
  for (const Cue& cue : player.cues()) {
    const BulletReport* const report = std::get_if<BulletReport>(&cue);
    if (report != nullptr && report->counts()) latest_.push_back(*report);
    if (latest_.size() > kStripBullets) latest_.pop_front();
  }
}

void ComparisonPanel::draw_strip(const HudView& view, Vec2 at) const {
  const Canvas& canvas = view.canvas;
  float x = at.x + canvas.text(at, "Latest bullets:", palette::kShield, Type::small) + 12;
  for (const auto& [word, colour] :
       {std::pair("hit", palette::kConfirmed), std::pair("denied (flat)", palette::kDenied),
        std::pair("phantom (thin)", palette::kPhantom), std::pair("behind cover", palette::kGold),
        std::pair("miss (dot)", palette::kMuted)}) {
    x += canvas.text({x, at.y}, word, colour, Type::small) + 12;
  }
  for (std::size_t model = 0; model < view.player.book().model_names().size(); ++model) {
    at.y += kComparisonRow;
    canvas.text(at, view.model_name(model), palette::kMuted, Type::small);
    Vec2 middle = at + Vec2(kNameWidth + 4, 8);
    for (const BulletReport& report : latest_) {
      const Verdict& verdict = report.verdicts[model];
      const Vec2 size{report.seen ? 8 : 3, verdict.hit ? 12 : 3};
      canvas.box(middle - size / 2.0F, size,
                 verdict.behind_cover ? palette::kGold : colour_of_outcome(report.seen, verdict));
      middle.x += 10;
    }
  }
}

void ComparisonPanel::draw(const HudView& view) const {
  const Comparison& comparison = view.player.comparison();
  const float table_height = kComparisonRow * (3.6F + static_cast<float>(view.player.book().model_names().size()));
  const Vec2 size{kComparisonWidth, 8 + table_height * (comparison.previous ? 3.0F : 2.0F) - 2 * kComparisonRow};
  Vec2 at{kMargin, 84};
  view.canvas.card(at, size, palette::kBlue, 0.92F);
  view.canvas.clip(at, size);
  at += Vec2(12, 8);
  draw_counts(view, at, "Now", comparison.current, 1);
  if (comparison.previous) draw_counts(view, at += Vec2(0, table_height), "Before", *comparison.previous, 0.65F);
  draw_strip(view, at + Vec2(0, table_height));
  view.canvas.unclip();
}

}  // namespace blueline
