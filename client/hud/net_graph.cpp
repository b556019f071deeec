#include "client/hud/net_graph.hpp"

namespace blueline {
namespace {

constexpr float kSampleS = 0.25F;
constexpr std::size_t kSamples = 60;

struct Series {
  std::string_view name;
  std::string_view unit;
  float usual_top = 0;
};

constexpr std::array kRows{
    Series{"Round trip", "ms", 50},    Series{"Jitter", "ms", 10},        Series{"Loss", "%", 5},
    Series{"Interpolation", "ms", 50}, Series{"Corrections", "/s", 8},    Series{"Down", "kB/s", 5},
    Series{"Up", "kB/s", 5},           Series{"Longest frame", "ms", 20}, Series{"Host tick", "µs", 500}};

}  // namespace

void NetGraph::advance(const Player& player, Traffic traffic) {
  static_assert(kRows.size() == kSeries);
  const Presence& self = player.presence();
  longest_frame_s_ = std::max(longest_frame_s_, self.frame_s());
  elapsed_s_ += self.frame_s();
  if (elapsed_s_ < kSampleS) return;
  const LinkQuality& link = self.clock().quality();
  const auto per_s = [this](auto total, auto& earlier) {
    return static_cast<float>(total - std::exchange(earlier, total)) / elapsed_s_;
  };
  const std::array<float, kSeries> sample{link.rtt_ms,
                                          link.jitter_ms,
                                          link.loss_percent,
                                          link.view_delay_ms,
                                          per_s(self.prediction().corrections(), corrections_),
                                          per_s(traffic.down_bytes, traffic_.down_bytes) / 1000,
                                          per_s(traffic.up_bytes, traffic_.up_bytes) / 1000,
                                          longest_frame_s_ * 1000,
                                          static_cast<float>(player.scoreboard().host_tick_us)};
  for (std::size_t i = 0; i < kSeries; ++i) {
    series_[i].resize(kSamples, sample[i]);
    std::shift_left(series_[i].begin(), series_[i].end(), 1);
    series_[i].back() = sample[i];
  }
  elapsed_s_ = longest_frame_s_ = 0;
}

void NetGraph::draw(const HudView& view, Align side) const {
  constexpr float kRow = 21;
  const Canvas& canvas = view.canvas;
  const Vec2 size{290, kRow * kSeries + 14};
  Vec2 at =
      side == Align::left ? Vec2(kMargin, canvas.size().y - size.y - 86) : canvas.size() - size - Vec2(kMargin, 102);
  canvas.panel(at, size);
  at += Vec2(12, 9);
  for (std::size_t i = 0; i < kSeries && !series_[i].empty(); ++i, at.y += kRow) {
    const float latest = series_[i].back();
    canvas.text(at, kRows[i].name, palette::kMuted, Type::small);
    canvas.text(at + Vec2(156, 0), fmt::format("{:.{}f} {}", latest, latest < 10 ? 1 : 0, kRows[i].unit),
                palette::kText, Type::small, Align::right);
    canvas.plot(at + Vec2(166, 0), {100, kRow - 6}, series_[i], 0,
                std::max(kRows[i].usual_top, std::ranges::max(series_[i])), palette::kShield);
  }
}

}  // namespace blueline
