#include "client/hud/tour_card.hpp"

namespace blueline {
namespace {

constexpr float kCardWidth = 520;
constexpr float kPadding = 16;
constexpr float kTextWidth = kCardWidth - 2 * kPadding;

/// Draws the card for this much content, and gives the content's corner.
Vec2 draw_card(const Canvas& canvas, Align place, float height) {
  const Vec2 at{glm::mix(kMargin, canvas.size().x - kMargin - kCardWidth, static_cast<float>(place) / 2), 54};
  canvas.card(at, {kCardWidth, height + 22}, palette::kGold, 0.94F);
  return at + Vec2(kPadding, 11);
}

/// A target that is out of view is pointed to from the edge of the screen.
void draw_mark(const HudView& view, const Pose& target) {
  const Canvas& canvas = view.canvas;
  const std::optional<Vec2> top = view.project(eye(target) + kUp * 0.2F);
  if (top && *top == glm::clamp(*top, Vec2(0), canvas.size())) return canvas.pointer(*top, 11, palette::kGold);
  const bool to_left = glm::dot(target.position - view.camera.position, view.camera.orientation * kLeft) > 0;
  canvas.caption(canvas.middle() + Vec2(to_left ? -200 : 200, -8), to_left ? "‹  this way" : "this way  ›",
                 palette::kGold, Type::bold);
}

}  // namespace

void draw_tour(const HudView& view, const Tour& tour, Align place) {
  const Canvas& canvas = view.canvas;
  const Lesson& lesson = tour.lesson();
  if (const std::optional<Seat> target = tour.target(view.self)) draw_mark(view, view.self.scene()[*target]);

  const std::string task = tour.task(view.bindings);
  const float result_height =
      tour.result().empty() ? 0 : canvas.measure(tour.result(), Type::normal, kTextWidth).y + 10;
  const float task_height = canvas.measure(task, Type::normal, kTextWidth).y;
  Vec2 at = draw_card(canvas, place, result_height + 24 + task_height + (lesson.buffer_s ? 60.0F : 0.0F));
  canvas.paragraph(at, kTextWidth, tour.result(), palette::kConfirmed, Type::normal);
  at.y += result_height;
  canvas.text(at, lesson.title, palette::kGold, Type::bold);
  canvas.text(at + Vec2(kTextWidth, 3),
              fmt::format("{} of {}    [{}] skip", tour.index() + 1, lessons().size(), view.key(Control::tour)),
              palette::kMuted, Type::small, Align::right);
  canvas.paragraph(at += Vec2(0, 24), kTextWidth, task, palette::kText, Type::normal);
  if (!lesson.buffer_s) return;

  const float cap_deg_per_s = turn_cap_deg_per_s(BodyKind::ship, view.self.rules()).x;
  at.y += task_height + 6;
  for (int axis = 0; axis < 2; ++axis, at.y += 18) {
    const float deg_per_s = tour.progress().latest_deg_per_s[axis];
    canvas.text(at, fmt::format("{} {:.0f}°/s", axis == 0 ? "Hand" : "Ship", deg_per_s), palette::kMuted, Type::small);
    canvas.meter(at + Vec2(100, 4), {kTextWidth - 100, 7}, deg_per_s / std::max(cap_deg_per_s, 1.0F),
                 axis == 0 ? palette::kText : palette::kBlue);
  }
  canvas.text(at, "Done", palette::kMuted, Type::small);
  canvas.meter(at + Vec2(100, 4), {kTextWidth - 100, 7}, tour.progress().hurried_s / kHurryForS, palette::kGold);
}

void draw_tour_offer(const HudView& view) {
  const Vec2 at = view.canvas.middle() + Vec2(0, 222);
  view.canvas.caption(at, fmt::format("New here? [{}] starts a five-minute tour", view.key(Control::tour)),
                      palette::kGold, Type::bold);
}

}  // namespace blueline
