#include "client/hud/shot_diagram.hpp"

namespace blueline {
namespace {

constexpr Rgb kPaper{0.93F, 0.94F, 0.95F};
constexpr Rgb kBlack{0.03F};
constexpr Rgb kRed{0.86F, 0.1F, 0.1F};
constexpr Rgb kLeadBlue{0.0F, 0.4F, 1.0F};

using Projection = std::function<std::optional<Vec2>(Vec3)>;

/// The active model's bullet, or the shooter's own if that model flew none.
Vec3 judged_direction(const BulletReport& report) {
  const std::optional<Vec3>& end = report.verdicts[report.active_model].path_end;
  return end ? unit(*end - report.diagram->muzzle) : report.diagram->seen_direction;
}

/// Draws a line in pieces, so that a part of it behind the camera hides only itself.
void draw_segment(const Canvas& canvas, const Projection& project, Vec3 from, Vec3 to, Ink ink, float width,
                  bool dashed = false) {
  constexpr int kPieces = 120;
  std::optional<Vec2> first;
  std::optional<Vec2> last;
  for (int i = 0; i <= kPieces; ++i) {
    const std::optional<Vec2> point = project(glm::mix(from, to, static_cast<float>(i) / kPieces));
    if (dashed && point && last && i % 2 == 0) canvas.line(*last, *point, ink, width);
    if (!first) first = point;
    if (point) last = point;
  }
  if (first && !dashed) canvas.line(*first, *last, ink, width);
}

void draw_lines(const Canvas& canvas, const Projection& project, const BulletReport& report, bool labelled) {
  const Diagram& diagram = *report.diagram;
  const Verdict& verdict = report.verdicts[report.active_model];
  const Vec3 direction = judged_direction(report);
  const float target_wu = glm::dot(centre(diagram.on_host_at_arrival) - diagram.muzzle, direction);
  const float length_wu =
      std::min(target_wu + 3, verdict.path_end ? glm::distance(*verdict.path_end, diagram.muzzle) : target_wu);
  const Vec3 reach = diagram.muzzle + direction * std::min(diagram.instant_reach_wu, length_wu);
  const auto seen_at = [&](float distance_wu) { return diagram.muzzle + diagram.seen_direction * distance_wu; };

  draw_segment(canvas, project, seen_at(labelled ? std::max(0.0F, target_wu - 4) : 0), seen_at(target_wu + 2),
               Rgb(0.42F), 1.5F, true);
  draw_segment(canvas, project, diagram.muzzle, reach, kBlack, 3);
  if (length_wu > diagram.instant_reach_wu)
    draw_segment(canvas, project, reach, diagram.muzzle + direction * length_wu, kRed, 3);
  for (const Pose& pose : {diagram.as_seen, diagram.on_host}) {
    if (!diagram.lead_wu) continue;
    draw_segment(canvas, project, centre(pose), centre(pose) + *diagram.lead_wu, kLeadBlue, 5);
    if (const std::optional<Vec2> tip = project(centre(pose) + *diagram.lead_wu)) canvas.disc(*tip, 4, kLeadBlue);
  }
  if (!verdict.miss_wu || !labelled) return;
  const Vec3 left = left_of(direction);
  const Vec3 passed = diagram.muzzle + direction * target_wu;
  draw_segment(canvas, project, passed,
               passed - left * verdict.miss_wu->x - glm::cross(direction, left) * verdict.miss_wu->y, palette::kDenied,
               3);
  if (const std::optional<Vec2> label = project(passed))
    canvas.caption(*label + Vec2(62, -26),
                   fmt::format("miss {:.2f} wu", std::max(0.01F, glm::length(*verdict.miss_wu))), palette::kDenied,
                   Type::small);
}

/// A plan in which the bullet flies to the right, with `middle` of the world in the middle.
void draw_plan(const Canvas& canvas, Vec2 at, Vec2 size, const BulletReport& report, Vec3 middle, float units_per_wu,
               bool enlarged) {
  const Diagram& diagram = *report.diagram;
  const Vec3 right = unit(flat(diagram.seen_direction));
  const Projection project = [&](Vec3 point) {
    return at + size / 2.0F +
           Vec2(glm::dot(point - middle, right), -glm::dot(point - middle, left_of(right))) * units_per_wu;
  };
  canvas.box(at, size, kPaper);
  canvas.clip(at, size);
  for (const Sighting& sighting : sightings(diagram)) {
    const Vec2 point = *project(centre(sighting.pose));
    const float radius = std::max(3.0F, body_radius_wu(sighting.pose.kind) * units_per_wu);
    canvas.disc(point, radius, {sighting.colour, 0.55F});
    canvas.ring(point, radius, sighting.colour * 0.6F);
  }
  draw_lines(canvas, project, report, enlarged);
  canvas.disc(*project(diagram.muzzle), 5, kBlack);
  const float bar_wu = enlarged ? 0.25F : 1;
  canvas.line(at + Vec2(10, size.y - 8), at + Vec2(10 + bar_wu * units_per_wu, size.y - 8), kBlack);
  canvas.text(at + Vec2(10, size.y - 26), fmt::format("{} wu", bar_wu), kBlack, Type::small);
  canvas.text(at + Vec2(10, 6), enlarged ? "At the target" : "From above", kBlack, Type::small);
  canvas.unclip();
}

}  // namespace

std::array<Sighting, 3> sightings(const Diagram& diagram) {
  return {{{diagram.as_seen, "as the shooter saw it", palette::kConfirmed},
           {diagram.on_host, "on the host, when fired", palette::kPhantom},
           {diagram.on_host_at_arrival, "on the host, at arrival", palette::kGold}}};
}

void draw_diagram_in_world(const Screen& view, const BulletReport& report) {
  draw_lines(
      view.canvas, [&](Vec3 point) { return view.project(point); }, report, true);
  float lift = 0;
  const std::optional<Vec2> top = view.project(centre(report.diagram->as_seen) + kUp * kBoundingRadiusWu);
  for (const Sighting& sighting : sightings(*report.diagram)) {
    const std::optional<Vec2> middle = view.project(centre(sighting.pose));
    lift += 24;
    if (top && middle) view.canvas.caption({middle->x, top->y - lift}, sighting.label, sighting.colour, Type::small);
  }
}

void draw_diagram_from_above(const Canvas& canvas, Vec2 at, Vec2 size, const BulletReport& report) {
  constexpr float kCloseUpWidth = 360;
  constexpr float kLegendWidth = 250;
  const Diagram& diagram = *report.diagram;
  Bounds near_target;
  for (const Sighting& sighting : sightings(diagram)) near_target.add(centre(sighting.pose));
  for (const Pose& pose : {diagram.as_seen, diagram.on_host})
    near_target.add(centre(pose) + diagram.lead_wu.value_or(Vec3(0)));
  const Vec3 target = near_target.centre();
  const Vec2 whole{size.x - kCloseUpWidth - kLegendWidth - 8, size.y};
  draw_plan(canvas, at, whole, report, (diagram.muzzle + target) / 2.0F,
            (whole.x - 90) / std::max(2.0F, glm::length(flat(target - diagram.muzzle))), false);
  const float extent_wu =
      glm::length(flat(near_target.high - near_target.low)) + 2.6F * body_radius_wu(diagram.as_seen.kind);
  draw_plan(canvas, at + Vec2(whole.x + 8, 0), {kCloseUpWidth, size.y}, report, target, size.y / extent_wu, true);

  Vec2 line = at + Vec2(size.x - kLegendWidth + 14, 2);
  const auto legend = [&](Rgb colour, const std::string& meaning) {
    canvas.box(line, {22, 14}, kPaper);
    canvas.box(line + Vec2(2, 3), {18, 8}, colour);
    canvas.text(line + Vec2(30, 0), meaning, palette::kText, Type::small);
    line.y += 24;
  };
  legend(kLeadBlue,
         diagram.lead_wu ? fmt::format("the lead: {:.2f} wu", glm::length(*diagram.lead_wu)) : "no lead was sent");
  legend(kBlack, fmt::format("path within instant reach, {:.0f} wu", diagram.instant_reach_wu));
  legend(kRed, "path beyond it");
  legend(Rgb(0.42F), "path on the shooter's screen");
  for (const Sighting& sighting : sightings(diagram)) legend(sighting.colour, fmt::format("target {}", sighting.label));
}

}  // namespace blueline
