#include "client/hud/hit_marks.hpp"
#include "client/hud/hud_view.hpp"

namespace blueline {

void draw_help(const HudView& view) {
  constexpr Vec2 kSize{1000, 470};
  constexpr float kLine = 22;
  constexpr int kRows = 15;
  const Canvas& canvas = view.canvas;
  const Vec2 at = canvas.middle() - kSize / 2.0F;
  const BodyKind body = view.self.pose().kind;
  canvas.card(at, kSize, palette::kBlue, 0.97F);
  canvas.text(at + Vec2(24, 12), body == BodyKind::ship ? "Keys in a ship" : "Keys on foot", palette::kText,
              Type::large);
  canvas.text(at + Vec2(kSize.x - 24, 24),
              fmt::format("{} closes this.  In play, Esc frees the mouse and opens the menu.  Alt+Enter: fullscreen.",
                          view.key(Control::help)),
              palette::kMuted, Type::normal, Align::right);

  int place = 0;
  for (const ControlInfo& info : kControls) {
    if (view.bindings[info.control].empty()) continue;
    const Vec2 cell = at + Vec2(110, 62) + Vec2(glm::ivec2(place / kRows, place % kRows)) * Vec2(310, kLine);
    canvas.text(cell, view.key(info.control), palette::kShield, Type::normal, Align::right);
    canvas.text(cell + Vec2(12, 0), info.label);
    ++place;
  }

  const std::array<std::pair<HitMark, std::string_view>, 5> legend{
      {{HitMark::seen, "Seen on your screen"},
       {HitMark::confirmed, "Confirmed"},
       {HitMark::kill, "A kill"},
       {HitMark::headshot, "A headshot"},
       {HitMark::denied, "Denied: seen, but not granted"}}};
  Vec2 next = at + Vec2(60, kSize.y - 46);
  for (const auto& [mark, meaning] : legend) {
    draw_hit_mark(canvas, next, mark, 1);
    next.x += 88 + canvas.text(next + Vec2(36, -8), meaning);
  }
}

}  // namespace blueline
