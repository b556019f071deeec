#include "client/hud/inspector.hpp"

#include "client/hud/shot_diagram.hpp"
#include "client/view/figures.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxExhibits = 50;
constexpr float kLine = 21;

}  // namespace

void Inspector::advance(const Player& player) {
  const Seat own = player.presence().seat();
  for (const Cue& cue : player.cues()) {
    const BulletReport* const report = std::get_if<BulletReport>(&cue);
    if (report == nullptr || !report->diagram || !report->target) continue;
    const std::optional<Hit>& hit = report->verdicts[report->active_model].hit;
    const bool killed_us = report->killed && hit && hit->seat == own;
    if (!killed_us && (report->shooter != own || !report->disputed())) continue;
    const std::string_view weapon = kWeapons[report->weapon].name;
    exhibits_.push_back(
        {*report,
         killed_us ? fmt::format("The {} bullet from {} that killed you", weapon, player.name_of(report->shooter))
                   : fmt::format("Your {} bullet at {}", weapon, player.name_of(*report->target)),
         killed_us});
    if (exhibits_.size() > kMaxExhibits && (!open_ || shown_ > 0)) {
      exhibits_.pop_front();
      --shown_;
    }
    if (exhibits_.size() > 2 * kMaxExhibits) exhibits_.pop_back();
  }
}

void Inspector::toggle() {
  open_ = !open_;
  // Some shadow model disagrees about most bullets. What the player noticed is a death, or a denial by the active
  // model.
  const auto noticed = std::find_if(exhibits_.rbegin(), exhibits_.rend(), [](const Exhibit& exhibit) {
    return exhibit.killed_us || (exhibit.report.seen && !exhibit.report.verdicts[exhibit.report.active_model].hit);
  });
  constexpr std::ptrdiff_t kStillFresh = 9;
  const std::ptrdiff_t back = noticed - exhibits_.rbegin();
  shown_ = static_cast<int>(std::max<std::ptrdiff_t>(
      0, std::ssize(exhibits_) - 1 - (noticed != exhibits_.rend() && back < kStillFresh ? back : 0)));
}

void Inspector::step(int bullets) {
  if (open_ && !exhibits_.empty()) shown_ = std::clamp(shown_ + bullets, 0, static_cast<int>(exhibits_.size()) - 1);
}

void Inspector::restage(Picture& picture, const Solids& solids) const {
  if (!open_ || exhibits_.empty()) return;
  const Diagram& diagram = *exhibits_[shown_].report.diagram;
  const Vec3 subject = (centre(diagram.as_seen) + centre(diagram.on_host_at_arrival)) / 2.0F;
  const float distance_wu = 2.7F + glm::distance(diagram.as_seen.position, diagram.on_host_at_arrival.position);
  const Vec3 back = unit(kUp * 0.3F + left_of(diagram.seen_direction) * 0.15F - diagram.seen_direction);
  const Vec3 position = solids.sweep(subject, subject + back * distance_wu, {.radius_wu = 0.05F}).end;
  // The view is tipped down, which puts the subject above the panel.
  picture = {.camera = {position, upright(bearing_deg(-back) - Vec2(0, 10)), 0.56F}};
  for (const Sighting& sighting : sightings(diagram))
    add_volumes(picture.ghosts, sighting.pose, Rgba(sighting.colour, 0.5F), 0, 0.4F);
}

void Inspector::draw(const Screen& view) const {
  const Canvas& canvas = view.canvas;
  if (exhibits_.empty()) {
    canvas.caption(canvas.middle() + Vec2(0, 60),
                   "Nothing to inspect yet: no model has disputed a bullet of yours, and none has killed you.");
    return canvas.caption(canvas.middle() + Vec2(0, 86),
                          fmt::format("Shoot at a moving player. [{}] closes this.", view.key(Control::inspector)),
                          palette::kMuted);
  }
  const auto& [report, title, killed_us] = exhibits_[shown_];
  const Diagram& diagram = *report.diagram;
  draw_diagram_in_world(view, report);

  const Vec2 size{1248, 222 + kLine * static_cast<float>(report.verdicts.size())};
  const Vec2 corner{canvas.middle().x - size.x / 2, canvas.size().y - size.y - kMargin};
  canvas.card(corner, size, palette::kBlue, 0.95F);
  Vec2 at = corner + Vec2(16, 10);
  canvas.text(at,
              fmt::format("{}: {:.1f} wu away, with the screen {:.0f} ms behind the host", title,
                          glm::distance(diagram.muzzle, centre(diagram.as_seen)), diagram.lag_s * 1000),
              palette::kText, Type::bold);
  canvas.text(
      at + Vec2(size.x - 32, 2),
      fmt::format("{} of {}     {} older     {} newer     {} close", shown_ + 1, exhibits_.size(),
                  view.key(Control::older_bullet), view.key(Control::newer_bullet), view.key(Control::inspector)),
      palette::kMuted, Type::small, Align::right);
  draw_diagram_from_above(canvas, at + Vec2(0, 28), {size.x - 32, 170}, report);

  at.y += 206;
  for (std::size_t model = 0; model < report.verdicts.size(); ++model, at.y += kLine) {
    const bool active = static_cast<int>(model) == report.active_model;
    canvas.text(at, fmt::format("{}{}", view.model_name(model), active ? " (active)" : ""),
                active ? palette::kText : palette::kMuted);
    canvas.text(at + Vec2(130, 0), sentence(report.seen, report.verdicts[model]),
                colour_of_outcome(report.seen, report.verdicts[model]));
  }
}

}  // namespace blueline
