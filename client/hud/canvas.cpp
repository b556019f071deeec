#include "client/hud/canvas.hpp"

#include <imgui.h>

namespace blueline {
namespace {

ImU32 packed(Ink ink) {
  return ImGui::ColorConvertFloat4ToU32({ink.colour.r, ink.colour.g, ink.colour.b, ink.colour.a});
}

ImVec2 on_screen(Vec2 point, float scale) {
  // Points that are projected from beside the camera lie very far out.
  point = glm::clamp(point * scale, -1e5F, 1e5F);
  return {point.x, point.y};
}

}  // namespace

Vec2 Canvas::measure(std::string_view text, Type type, float wrap_width) const {
  const auto index = static_cast<std::size_t>(type);
  const ImVec2 size =
      fonts_[index]->CalcTextSizeA(kTypeSizes[index], FLT_MAX, wrap_width, text.data(), text.data() + text.size());
  return {size.x, size.y};
}

void Canvas::paragraph(Vec2 at, float width, std::string_view text, Ink ink, Type type) const {
  const auto index = static_cast<std::size_t>(type);
  list_.AddText(fonts_[index], kTypeSizes[index] * scale_, on_screen(at, scale_), packed(ink), text.data(),
                text.data() + text.size(), width * scale_);
}

float Canvas::text(Vec2 at, std::string_view text, Ink ink, Type type, Align align) const {
  if (text.empty()) return 0;
  const float width = measure(text, type).x;
  paragraph(at - Vec2(width * static_cast<float>(align) / 2, 0), 0, text, ink, type);
  return width;
}

void Canvas::caption(Vec2 at, std::string_view words, Ink ink, Type type) const {
  const Vec2 size = measure(words, type);
  panel(at - Vec2(size.x / 2 + 7, 3), size + Vec2(14, 6), 0.8F * ink.colour.a);
  text(at, words, ink, type, Align::centre);
}

void Canvas::box(Vec2 at, Vec2 size, Ink ink) const {
  list_.AddRectFilled(on_screen(at, scale_), on_screen(at + size, scale_), packed(ink));
}

void Canvas::panel(Vec2 at, Vec2 size, float alpha) const { box(at, size, {palette::kPanel, alpha}); }

void Canvas::card(Vec2 at, Vec2 size, Rgb accent, float alpha) const {
  panel(at, size, alpha);
  box(at, {size.x, 2}, accent);
}

void Canvas::polygon(std::initializer_list<Vec2> corners, Ink ink) const {
  for (const Vec2 corner : corners) list_.PathLineTo(on_screen(corner, scale_));
  list_.PathFillConvex(packed(ink));
}

void Canvas::pointer(Vec2 tip, float size, Ink ink) const {
  const auto head = [this](Vec2 point, float half_width, Ink fill) {
    polygon({point, point + Vec2(-1, -1.4F) * half_width, point + Vec2(1, -1.4F) * half_width}, fill);
  };
  head(tip + Vec2(0, 2.4F), size + 2.7F, {palette::kPanel, ink.colour.a});
  head(tip, size, ink);
}

void Canvas::meter(Vec2 at, Vec2 size, float share, Ink ink) const {
  box(at, size, {Rgb(ink.colour), 0.22F});
  box(at, {size.x * std::clamp(share, 0.0F, 1.0F), size.y}, ink);
}

void Canvas::line(Vec2 from, Vec2 to, Ink ink, float width) const {
  list_.AddLine(on_screen(from, scale_), on_screen(to, scale_), packed(ink), width * scale_);
}

void Canvas::arc(Vec2 centre, float radius, float from_turns, float to_turns, Ink ink, float width) const {
  // Turns run clockwise from the top.
  const int segments = static_cast<int>(std::clamp(radius * (to_turns - from_turns), 16.0F, 96.0F));
  list_.PathArcTo(on_screen(centre, scale_), radius * scale_, 2 * kPi * (from_turns - 0.25F),
                  2 * kPi * (to_turns - 0.25F), segments);
  list_.PathStroke(packed(ink), 0, width * scale_);
}

void Canvas::disc(Vec2 centre, float radius, Ink ink) const {
  list_.AddCircleFilled(on_screen(centre, scale_), radius * scale_, packed(ink), radius < 5 ? 10 : 32);
}

void Canvas::plot(Vec2 at, Vec2 size, std::span<const float> values, float lowest, float highest, Ink ink) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Vec2 share{static_cast<float>(i) / static_cast<float>(std::max<std::size_t>(values.size() - 1, 1)),
                     1 - std::clamp((values[i] - lowest) / (highest - lowest), 0.0F, 1.0F)};
    list_.PathLineTo(on_screen(at + size * share, scale_));
  }
  list_.PathStroke(packed(ink), 0, scale_);
}

void Canvas::clip(Vec2 at, Vec2 size) const {
  list_.PushClipRect(on_screen(at, scale_), on_screen(at + size, scale_), true);
}
void Canvas::unclip() const { list_.PopClipRect(); }

}  // namespace blueline
