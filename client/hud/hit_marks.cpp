#include "client/hud/hit_marks.hpp"

namespace blueline {
namespace {

constexpr std::array<float, static_cast<std::size_t>(HitMark::count)> kMarkS{0.2F, 0.35F, 0.7F, 0.7F, 0.7F};
constexpr float kBlowS = 1.2F;
constexpr float kMessageS = 2.5F;
constexpr std::array<Vec2, 4> kDiagonals{{{0.7F, 0.7F}, {-0.7F, 0.7F}, {-0.7F, -0.7F}, {0.7F, -0.7F}}};

/// A line with a dark edge, which shows against any background.
void stroke(const Canvas& canvas, Vec2 from, Vec2 to, Ink ink, float width) {
  canvas.line(from, to, {palette::kPanel, 0.5F * ink.colour.a}, width + 2);
  canvas.line(from, to, ink, width);
}

/// Clockwise from straight ahead, as seen from above the camera.
float turns_towards(const Camera& camera, Vec3 point) {
  const Vec3 local = glm::conjugate(camera.orientation) * (point - camera.position);
  return std::atan2(-local.y, local.x) / (2 * kPi);
}

}  // namespace

void draw_hit_mark(const Canvas& canvas, Vec2 centre, HitMark mark, float alpha) {
  if (mark == HitMark::denied) {
    canvas.ring(centre, 27, {palette::kPanel, alpha / 2}, 5);
    canvas.ring(centre, 27, {palette::kDenied, alpha}, 3);
    for (const float side : {-1.0F, 1.0F})
      stroke(canvas, centre + kDiagonals[3] * (side * 9), centre + kDiagonals[3] * (side * 27),
             {palette::kDenied, alpha}, 3);
    return;
  }
  for (std::size_t i = 0; i < kDiagonals.size(); ++i) {
    const Vec2 out = kDiagonals[i];
    if (mark == HitMark::seen) {
      stroke(canvas, centre + out * 7.0F, centre + out * 13.0F, {palette::kText, alpha}, 1.5F);
    } else if (mark == HitMark::confirmed) {
      stroke(canvas, centre + out * 15.0F, centre + out * 27.0F, {palette::kConfirmed, alpha}, 3.5F);
    } else {
      const Vec2 along = kDiagonals[(i + 1) % 4] * 14.0F;
      stroke(canvas, centre + out * 22.0F - along, centre + out * 22.0F + along,
             {mark == HitMark::headshot ? palette::kGold : palette::kDanger, alpha}, 3.5F);
    }
  }
}

void Reticle::show(HitMark mark) { left_s_[static_cast<std::size_t>(mark)] = kMarkS[static_cast<std::size_t>(mark)]; }

void Reticle::advance(const Player& player) {
  const float frame_s = player.presence().frame_s();
  for (float& left_s : left_s_) left_s -= frame_s;
  std::erase_if(blows_, [&](Blow& blow) { return (blow.left_s -= frame_s) <= 0; });
  message_left_s_ -= frame_s;
  const auto say = [this](std::string text, Rgb colour) {
    std::tie(message_, message_colour_, message_left_s_) = std::tuple(std::move(text), colour, kMessageS);
  };

  for (const Cue& cue : player.cues()) {
    if (std::holds_alternative<HitSeen>(cue)) show(HitMark::seen);
    if (const auto* confirmed = std::get_if<HitConfirmed>(&cue)) {
      const Wound& wound = confirmed->wound;
      show(wound.headshot ? HitMark::headshot : wound.killed ? HitMark::kill : HitMark::confirmed);
      if (wound.killed)
        say(fmt::format("{} {}", wound.headshot ? "Headshot on" : "You killed", player.name_of(confirmed->hit.seat)),
            palette::kGold);
    }
    if (const auto* bullet = std::get_if<BulletSettled>(&cue);
        bullet != nullptr && (bullet->denied() || bullet->lost_trade())) {
      show(HitMark::denied);
      say(sentence(true, bullet->ruling.verdict), palette::kDenied);
    }
    if (const auto* hurt = std::get_if<Hurt>(&cue)) blows_.push_back({hurt->from, kBlowS});
  }
}

void Reticle::draw_threats(const HudView& view) const {
  const Canvas& canvas = view.canvas;
  for (const Blow& blow : blows_) {
    const float turns = turns_towards(view.camera, blow.from);
    canvas.arc(canvas.middle(), 130, turns - 0.045F, turns + 0.045F, {palette::kDanger, 0.7F * blow.left_s / kBlowS},
               9);
  }
  for (const MissileState& missile : view.self.missiles()) {
    if (missile.target != view.self.seat()) continue;
    const float turns = turns_towards(view.camera, missile.position);
    canvas.arc(canvas.middle(), 150, turns - 0.015F, turns + 0.015F, palette::kGold, 14);
    canvas.caption(canvas.middle() - Vec2(0, 200), "MISSILE LOCK", palette::kDanger, Type::bold);
  }
}

void Reticle::draw(const HudView& view) const {
  const Canvas& canvas = view.canvas;
  const Vec2 middle = canvas.middle();
  const Arsenal& arsenal = view.self.gunner().arsenal();
  const Rules& rules = view.self.rules();
  if (view.self.pose().alive) {
    const Rgb colour = view.self.red_reticle() ? palette::kDanger : palette::kShield;
    const float radius = std::max(10.0F, view.span(autoaim_cone_deg(rules, arsenal)) / 2);
    canvas.ring(middle, radius, {palette::kPanel, 0.4F}, 3.5F);
    canvas.ring(middle, radius, colour, colour == palette::kDanger ? 3 : 1.5F);
    canvas.disc(middle, 2.4F, {palette::kPanel, 0.6F});
    canvas.disc(middle, 1.4F, colour);
    if (arsenal.charging_since) {
      const auto charged_s =
          static_cast<float>(view.self.prediction().now() - *arsenal.charging_since) * rules.tick_s();
      canvas.arc(middle, radius + 8, 0,
                 std::clamp(charged_s / std::max(rules.weapons[arsenal.weapon].charge_s, 0.01F), 0.0F, 1.0F),
                 palette::kDanger, 3);
    }
    draw_threats(view);
  }
  for (std::size_t mark = 0; mark < left_s_.size(); ++mark) {
    if (left_s_[mark] > 0)
      draw_hit_mark(canvas, middle, static_cast<HitMark>(mark), std::min(1.0F, 2 * left_s_[mark] / kMarkS[mark]));
  }
  if (message_left_s_ > 0)
    canvas.caption(middle + Vec2(0, 124), message_, {message_colour_, std::min(1.0F, 2 * message_left_s_)});
}

}  // namespace blueline
