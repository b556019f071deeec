#include "client/hud/feed.hpp"

#include <ranges>

namespace blueline {
namespace {

constexpr float kLineS = 6;
constexpr float kErrorS = 14;
constexpr float kMaxWidth = 430;

}  // namespace

void Feed::add(Line line) {
  lines_.push_back(std::move(line));
  // The line with least time left goes, so that kills do not push out an error.
  if (lines_.size() > kMaxLines) lines_.erase(std::ranges::min_element(lines_, {}, &Line::left_s));
}

void Feed::add(const Notice& notice) {
  add(Line{notice.text, notice.is_error ? palette::kDenied : palette::kShield, notice.is_error ? kErrorS : kLineS});
}

void Feed::advance(const Player& player) {
  const Seat own = player.presence().seat();
  if (player.presence().pose().alive && !std::exchange(was_alive_, true)) cause_of_death_.clear();
  was_alive_ = player.presence().pose().alive;
  for (Line& line : lines_) line.left_s -= player.presence().frame_s();
  std::erase_if(lines_, [](const Line& line) { return line.left_s <= 0; });
  for (const Cue& cue : player.cues()) {
    if (const Notice* notice = std::get_if<Notice>(&cue)) add(*notice);
    if (const Said* said = std::get_if<Said>(&cue))
      add(Line{fmt::format("{} says: {}", said->name, said->text), palette::kConfirmed, kErrorS});
    const Kill* const kill = std::get_if<Kill>(&cue);
    if (kill == nullptr) continue;
    const std::string victim = player.name_of(kill->victim);
    const std::string means = fmt::format("{}{}", kWeapons[kill->weapon].key, kill->headshot ? " headshot" : "");
    add(Line{
        kill->killer ? fmt::format("{}  ›  {}  ›  {}", player.name_of(*kill->killer), means, victim) : victim + " died",
        kill->killer == own || kill->victim == own ? palette::kGold : palette::kText, kLineS});
    if (kill->victim == own)
      cause_of_death_ =
          kill->killer ? fmt::format("Killed by {} ({})", player.name_of(*kill->killer), means) : "You died";
  }
}

void Feed::draw(const HudView& view, std::size_t lines) const {
  const Canvas& canvas = view.canvas;
  // It keeps clear of the shield, in the middle.
  const float width = std::min(kMaxWidth, canvas.middle().x - 190);
  float top = kMargin;
  for (const Line& line : lines_ | std::views::drop(lines_.size() - std::min(lines, lines_.size()))) {
    if (view.touring && line.colour != palette::kDenied) continue;
    const float alpha = std::min(1.0F, line.left_s);
    const Vec2 size = canvas.measure(line.text, Type::small, width);
    const Vec2 at{canvas.size().x - kMargin - size.x - 8, top + 3};
    canvas.panel(at - Vec2(8, 3), size + Vec2(16, 6), 0.8F * alpha);
    canvas.paragraph(at, width, line.text, {line.colour, alpha}, Type::small);
    top += size.y + 8;
  }
  if (view.self.pose().alive || cause_of_death_.empty() || view.player.profile().spectating) return;
  canvas.caption(canvas.middle() + Vec2(0, 154), cause_of_death_, palette::kText, Type::bold);
  if (view.player.trial().running) return;
  canvas.caption(
      canvas.middle() + Vec2(0, 182),
      fmt::format("[{}] inspect the bullet    [{}] change body", view.key(Control::inspector), view.key(Control::body)),
      palette::kMuted, Type::small);
}

}  // namespace blueline
