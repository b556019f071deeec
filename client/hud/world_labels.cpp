#include "client/hud/hud_view.hpp"

namespace blueline {
namespace {

/// Nearer than this, a figure needs no mark.
constexpr float kMarkedFromWu = 9;

}  // namespace

// Teammates are named, and far enemies whose heads are in sight are pointed to, so that neither rests on colour.
void draw_player_marks(const HudView& view) {
  const Scene scene = view.self.scene();
  for (const Standing& player : view.player.scoreboard().players) {
    const Pose pose = scene[player.seat];
    const std::optional<Vec2> at = view.project(eye(pose) + kUp * (pose.kind == BodyKind::ship ? 0.3F : 0.12F));
    if (!pose.alive || player.seat == view.self.seat() || player.role == Role::dummy || !at) continue;
    const float distance_wu = glm::distance(view.camera.position, pose.position);
    if (!opposed(view.self.pose().team, pose.team)) {
      view.canvas.caption(*at - Vec2(0, 20), player.name, palette::kText, Type::small);
    } else if (distance_wu > kMarkedFromWu && view.self.map().solids.clear_line(view.camera.position, eye(pose))) {
      view.canvas.pointer(*at - Vec2(0, 4), 3.5F, {palette::kText, std::min(1.0F, (distance_wu - kMarkedFromWu) / 3)});
    }
  }
}

// A sign that would overlap a nearer one is left out.
void draw_signs(const HudView& view) {
  std::vector<Sign> signs = view.self.map().signs;
  std::ranges::sort(signs, {}, [&](const Sign& sign) { return glm::distance(sign.position, view.camera.position); });
  std::vector<Vec2> drawn;
  for (const Sign& sign : signs) {
    const std::optional<Vec2> at = view.project(sign.position);
    const auto overlaps = [&](Vec2 other) { return glm::all(glm::lessThan(glm::abs(other - *at), Vec2(64, 21))); };
    if (!at || std::ranges::any_of(drawn, overlaps) ||
        !view.self.map().solids.clear_line(view.camera.position, sign.position))
      continue;
    view.canvas.caption(drawn.emplace_back(*at), sign.text, {palette::kText, 0.85F}, Type::small);
  }
}

}  // namespace blueline
