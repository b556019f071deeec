#include "client/hud/range_readout.hpp"

namespace blueline {
namespace {

constexpr float kRangeRow = 18;
constexpr std::size_t kMarksEnlarged = 300;
/// After this long without a bullet, the next one starts a new engagement.
constexpr double kEngagementGapS = 5;

bool is_target_wall(const Trace& trace) { return trace.brush != nullptr && trace.brush->faces[0].material == "target"; }

}  // namespace

/// The marks round the point of aim, enlarged, inside each bullet's predicted error circle.
void RangeReadout::draw_wall(const HudView& view, Vec3 aimed_at) const {
  constexpr float kSide = 236;
  const Canvas& canvas = view.canvas;
  const Arsenal& arsenal = view.self.gunner().arsenal();
  const Vec3 aim = aimed_at - view.camera.position;
  std::vector<float> radii_wu(by_place_.size());
  for (int place = 0; place < std::ssize(radii_wu); ++place) {
    radii_wu[place] =
        std::sin(glm::radians(std::min(90.0F, error_cap_deg(*rules_, weapon_, place, arsenal.zoom > 0)))) *
        glm::length(aim);
  }
  const float units_per_wu = 0.42F * kSide / std::max(std::ranges::max(radii_wu), kHeadRadiusWu);
  const Vec2 corner{canvas.size().x - kSide - kMargin, 130};
  const Vec2 middle = corner + kSide / 2;
  canvas.panel(corner, {kSide, kSide + 10 + kRangeRow * static_cast<float>(radii_wu.size() + 1)}, 0.9F);
  canvas.box(corner, Vec2(kSide), palette::kText);
  canvas.disc(middle, kHeadRadiusWu * units_per_wu, {palette::kMuted, 0.45F});
  Vec2 line = corner + Vec2(10, kSide + 6);
  canvas.text(line, "The wall, with a head for scale", palette::kMuted, Type::small);
  for (int place = 0; place < std::ssize(radii_wu); ++place) {
    const Rgb colour = palette::of_place_in_burst(place);
    canvas.ring(middle, radii_wu[place] * units_per_wu, colour);
    canvas.text(line += Vec2(0, kRangeRow), fmt::format("Bullet {} lands within {:.3f} wu", place + 1, radii_wu[place]),
                colour * 0.55F + 0.45F, Type::small);
  }
  canvas.clip(corner, Vec2(kSide));
  for (const Fired& fired : at_wall_) {
    const Vec3 offset = fired.flight.wall().end - aimed_at;
    const Vec2 on_wall{glm::dot(offset, left_of(aim)), glm::dot(offset, glm::cross(unit(aim), left_of(aim)))};
    canvas.disc(middle - on_wall * units_per_wu, 2.5F, palette::of_place_in_burst(fired.place_in_burst));
  }
  canvas.unclip();
}

void RangeReadout::count(const BulletSettled& bullet, const Presence& self) {
  const Verdict& verdict = bullet.ruling.verdict;
  if (bullet.ruling.futile()) return;
  if (bullet.weapon == weapon_ && bullet.place_in_burst < std::ssize(by_place_))
    by_place_[bullet.place_in_burst].add(bullet.seen.has_value(), verdict);

  if (engagement_ && bullet.fired - engagement_->latest > self.rules().ticks(kEngagementGapS)) engagement_.reset();
  if (verdict.hit) {
    const Life life = self.scene()[verdict.hit->seat].life;
    if (!engagement_ || engagement_->seat != verdict.hit->seat || engagement_->life != life)
      engagement_ = {verdict.hit->seat, life, bullet.fired};
  }
  if (!engagement_) return;
  engagement_->latest = bullet.fired;
  ++engagement_->rounds;
  if (!bullet.ruling.wound.killed) return;
  const float distance_wu = glm::distance(eye(self.pose()), centre(self.scene()[engagement_->seat]));
  const double seconds = (bullet.fired - engagement_->began) * self.rules().tick_s() +
                         flight_s(self.rules().weapons[bullet.weapon], distance_wu);
  last_kill_ = fmt::format("{:.2f} s, {} round{}, {:.0f} wu", seconds, engagement_->rounds,
                           engagement_->rounds == 1 ? "" : "s", distance_wu);
  engagement_.reset();
}

void RangeReadout::advance(const Presence& self, std::span<const Cue> cues) {
  const RulesPtr before = std::exchange(rules_, self.edition().rules);
  const bool retuned = before != rules_ && (!before || before->paused == rules_->paused);
  if (retuned || weapon_ != self.pose().weapon) {
    weapon_ = self.pose().weapon;
    by_place_.clear();
    at_wall_.clear();
  }
  by_place_.resize(rules_->weapons[weapon_].burst);
  for (const Cue& cue : cues) {
    if (const BulletSettled* bullet = std::get_if<BulletSettled>(&cue)) count(*bullet, self);
    const Fired* const fired = std::get_if<Fired>(&cue);
    if (fired != nullptr && fired->flight.bullet().shooter == self.seat() && is_target_wall(fired->flight.wall()))
      at_wall_.push_back(*fired);
    if (at_wall_.size() > kMarksEnlarged) at_wall_.pop_front();
  }
}

void RangeReadout::draw(const HudView& view, const Panels& panels) const {
  const bool lead_marker = panels.lead_marker;
  const Presence& self = view.self;
  if (self.map().dummies.empty() || !self.pose().alive) return;
  const Canvas& canvas = view.canvas;
  const Bullet bullet = self.next_bullet();
  const Vec3 aim = self.pose().facing * kForward;
  const Trace wall = self.map().solids.ray(bullet.muzzle, bullet.muzzle + aim * 500.0F);
  const std::optional<Lead> lead = find_lead(bullet, aim, self.scene(), self.map().solids);
  const Pose target = lead ? self.scene()[lead->target] : Pose{};
  const Vec3 arrival = centre(at_arrival(bullet, target));
  const float distance_wu = glm::distance(bullet.muzzle, lead ? centre(target) : wall.end);
  const bool has_room = !(panels.comparison && panels.net_graph) && !panels.tuning && !panels.mouse && !view.touring;
  if (has_room && is_target_wall(wall)) draw_wall(view, wall.end);
  if (const std::optional<Vec2> mark = lead && lead_marker ? view.project(arrival) : std::nullopt) {
    canvas.line(view.project(centre(target)).value_or(*mark), *mark, palette::kBlue, 3);
    canvas.ring(*mark, 5, palette::kBlue, 2.5F);
  }

  if (!has_room) return;
  std::vector<std::pair<std::string, std::string>> rows{
      {"Distance", fmt::format("{:.1f} wu", distance_wu)},
      {"Needed lead",
       lead ? fmt::format("{:.2f} wu", glm::length(across(arrival - centre(target), aim))) : "no target"},
      {fmt::format("[{}]  Lead marker", view.key(Control::lead_marker)), lead_marker ? "on" : "off"},
      {"Last kill", last_kill_}};
  for (int place = 1; const Tally& tally : by_place_) {
    rows.emplace_back(fmt::format("Bullet {} hits", place++),
                      fmt::format("{} of {}, {:.0f}%", tally.hits, tally.bullets, percent(tally.hits, tally.bullets)));
  }
  // It keeps clear of the horizon, where the targets are.
  const Vec2 size{236, 14 + kRangeRow * static_cast<float>(rows.size())};
  Vec2 at = canvas.size() - size - Vec2(kMargin, 102);
  canvas.panel(at, size);
  at += Vec2(12, 8);
  for (const auto& [name, value] : rows) {
    canvas.text(at, name, palette::kMuted, Type::small);
    canvas.text(at + Vec2(size.x - 24, 0), value, palette::kText, Type::small, Align::right);
    at.y += kRangeRow;
  }
}

}  // namespace blueline
