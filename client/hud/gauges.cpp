#include "client/hud/hud_view.hpp"

// The read-outs of the player's own body and weapon.
namespace blueline {
namespace {

/// Of the screen's height.
constexpr float kScopeShare = 0.92F;
constexpr float kDialRadius = 34;

/// Draws one of the cockpit's two dials, empty, and gives its centre.
Vec2 draw_dial(const Canvas& canvas, float side) {
  const Vec2 centre{canvas.middle().x + 200 * side, canvas.size().y - 78};
  canvas.disc(centre, kDialRadius + 5, palette::kDark);
  canvas.ring(centre, kDialRadius + 5, palette::kBlue);
  return centre;
}

}  // namespace

void draw_vitals(const HudView& view) {
  constexpr float kWidth = 300;
  const Canvas& canvas = view.canvas;
  const Vitals& vitals = view.self.prediction().avatar().vitals;
  const float shield = view.self.pose().shield;
  const Vec2 at{canvas.middle().x - kWidth / 2, kMargin + 4};
  canvas.panel(at - 4.0F, {kWidth + 8, 29});
  canvas.meter(at, {kWidth, 13}, shield, shield < 0.25F ? palette::kDanger : palette::kShield);
  canvas.meter(at + Vec2(0, 16), {kWidth, 5}, vitals.health / view.self.rules().health_points, palette::kText);
}

void draw_weapon(const HudView& view) {
  const Canvas& canvas = view.canvas;
  const Rules& rules = view.self.rules();
  const Arsenal& arsenal = view.self.gunner().arsenal();
  const WeaponRules& weapon = rules.weapons[arsenal.weapon];
  const Moment now = view.self.prediction().now();
  const int rounds = arsenal.rounds(rules, now);
  const auto label = [&](int id) {
    const int control = static_cast<int>(Control::weapon_1) + id;
    return fmt::format("{} {}",
                       control <= static_cast<int>(Control::weapon_4) ? view.key(static_cast<Control>(control)) : "",
                       kWeapons[id].key);
  };
  float labels_width = 16;
  for (int id = 0; id < kWeaponCount; ++id)
    labels_width += rules.weapons[id].carried ? 8 + canvas.measure(label(id), Type::small).x : 0;
  const Vec2 size{std::max(236.0F, labels_width), 78};
  const Vec2 at = canvas.size() - size - kMargin;

  canvas.card(at, size, palette::kBlue);
  canvas.text(at + Vec2(12, 11), weapon.carried ? kWeapons[arsenal.weapon].name : "No weapon", palette::kText,
              Type::bold);
  canvas.text(at + Vec2(size.x - 12, 4), std::to_string(rounds),
              rounds * 4 <= weapon.magazine ? palette::kDenied : palette::kText, Type::large, Align::right);
  if (arsenal.reloading_at(now)) {
    canvas.meter(at + Vec2(12, 42), {size.x - 24, 6},
                 1 - static_cast<float>(arsenal.busy_until - now) * rules.tick_s() / std::max(weapon.reload_s, 0.01F),
                 palette::kDenied);
  } else {
    canvas.meter(at + Vec2(12, 42), {size.x - 24, 6}, static_cast<float>(rounds) / static_cast<float>(weapon.magazine),
                 palette::kText);
  }
  Vec2 next = at + Vec2(12, 55);
  for (int id = 0; id < kWeaponCount; ++id) {
    if (rules.weapons[id].carried)
      next.x +=
          8 + canvas.text(next, label(id), id == arsenal.weapon ? palette::kShield : palette::kMuted, Type::small);
  }
}

void draw_turn_meter(const HudView& view) {
  const Canvas& canvas = view.canvas;
  const BodyKind body = view.self.pose().kind;
  const BodyKind next = view.player.profile().body;
  const Vec2 cap = turn_cap_deg_per_s(body, view.self.rules());
  const float buffer_s = view.turn.buffer_s;
  const TurnOutcome& turn = view.self.turn();
  const Vec2 size{290, 62};
  const Vec2 at{kMargin, canvas.size().y - size.y - kMargin};

  canvas.panel(at, size);
  const std::string next_body = view.self.rules().bodies != kBothBodies ? "set by the rules"
                                : next == BodyKind::ship                ? "ship"
                                                                        : "on foot";
  canvas.text(at + Vec2(12, 7), fmt::format("[{}]  Next spawn: {}", view.key(Control::body), next_body),
              next == body ? palette::kMuted : palette::kText, Type::small);
  const std::string buffer = buffer_s == 0 ? "off" : buffer_s < 1 ? fmt::format("1/{:.3g} s", 1 / buffer_s) : "1 s";
  canvas.text(at + Vec2(12, 25),
              fmt::format("[{}]  Mouse buffer {}, {}", view.key(Control::buffer), buffer,
                          cap.x > 0 ? fmt::format("cap {:.0f}°/s", cap.x) : "no turn cap"),
              palette::kMuted, Type::small);
  const Vec2 filled = cap.x * buffer_s > 0 ? glm::abs(turn.carried) / (cap * buffer_s) : Vec2(0);
  const bool discarding = glm::length(turn.discarded) > 1e-3F;
  canvas.meter(at + Vec2(12, 46), {size.x - 24, 7}, discarding ? 1 : std::max(filled.x, filled.y),
               discarding ? palette::kDanger : palette::kBlue);
}

void draw_scope(const HudView& view) {
  const Canvas& canvas = view.canvas;
  const Vec2 middle = canvas.middle();
  const float radius = middle.y * kScopeShare;
  const float outside = glm::length(middle) - radius + 4;
  canvas.ring(middle, radius + outside / 2, {palette::kPanel, 0.82F}, outside);
  canvas.ring(middle, radius, palette::kShield, 1.5F);
  for (const Vec2 direction : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)})
    canvas.line(middle + direction * 90.0F, middle + direction * radius, {palette::kPanel, 0.6F}, 1);
}

void draw_magnification(const HudView& view) {
  const Arsenal& arsenal = view.self.gunner().arsenal();
  const Vec2 middle = view.canvas.middle();
  view.canvas.caption(middle + Vec2(middle.y * kScopeShare * 0.8F, 10),
                      fmt::format("{}×", magnification(view.self.rules().weapons[arsenal.weapon], arsenal.zoom)),
                      palette::kShield, Type::bold);
}

void draw_cockpit(const HudView& view) {
  const Canvas& canvas = view.canvas;
  const Pose own = view.self.pose();
  for (const float side : {-1.0F, 1.0F}) {
    const auto at = [&](float x, float y) { return canvas.middle() + Vec2(side * x, y) * canvas.middle(); };
    const Vec2 joint = at(0.74F, 0.5F);
    for (const Vec2 end : {at(0.9F, -1.04F), at(0.4F, 1.04F), at(1.04F, 0.6F)})
      canvas.line(joint, end, palette::kDark, 13);
    canvas.disc(joint, 11, palette::kDark);
    for (const Vec2 end : {at(0.9F, -1.04F), at(0.4F, 1.04F)}) canvas.line(joint, end, palette::kBlue, 1.5F);
  }
  const Vec2 foot{canvas.middle().x, canvas.size().y};
  canvas.polygon({foot + Vec2(-300, 0), foot + Vec2(-250, -46), foot + Vec2(250, -46), foot + Vec2(300, 0)},
                 palette::kDark);
  canvas.line(foot + Vec2(-250, -46), foot + Vec2(250, -46), palette::kBlue);

  // The attitude cue: a horizon that shifts with pitch and turns with roll, and a pointer to the world's up.
  const Vec2 dial = draw_dial(canvas, -1);
  const Vec3 up = glm::conjugate(own.facing) * kUp;
  const Vec2 upwards = -Vec2(unit({up.y, up.z, 0}, kLeft));
  const Vec2 along = Vec2(-upwards.y, upwards.x) * (kDialRadius * std::sqrt(std::max(0.0F, 1 - up.x * up.x)));
  const Vec2 horizon = dial - upwards * (up.x * kDialRadius);
  canvas.line(horizon - along, horizon + along, palette::kShield, 2);
  canvas.line(dial + upwards * (kDialRadius - 9), dial + upwards * kDialRadius, palette::kShield, 4);
  for (const float side : {-1.0F, 1.0F})
    canvas.line(dial + Vec2(5 * side, 0), dial + Vec2(17 * side, 0), palette::kGold, 2.5F);

  const std::optional<Vec2> heading = view.project(view.camera.position + own.velocity);
  if (heading && glm::length(own.velocity) > 0.3F) canvas.ring(*heading, 5, {palette::kShield, 0.7F});
}

void draw_speed(const HudView& view) {
  const Canvas& canvas = view.canvas;
  const Vec2 dial = draw_dial(canvas, 1);
  canvas.text(dial + Vec2(0, -24), fmt::format("{:.1f}", glm::length(view.self.pose().velocity)), palette::kText,
              Type::large, Align::centre);
  canvas.text(dial + Vec2(0, 9), "wu/s", palette::kMuted, Type::small, Align::centre);
}

void draw_excess_lag(const HudView& view) {
  constexpr float kStepMs = 10;
  const float excess_ms = std::ceil(view.self.excess_lag_s() * 1000 / kStepMs) * kStepMs;
  if (excess_ms == 0) return;
  view.canvas.caption(view.canvas.middle() + Vec2(0, 152),
                      fmt::format("High lag: aim {:.0f} ms further ahead of moving targets", excess_ms), palette::kGold,
                      Type::small);
}

}  // namespace blueline
