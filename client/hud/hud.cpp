#include "client/hud/hud.hpp"

namespace blueline {

void Hud::advance(const Player& player, Traffic traffic) {
  constexpr float kTrialResultS = 20;
  result_left_s_ =
      std::exchange(was_blind_, player.blind()) ? kTrialResultS : result_left_s_ - player.presence().frame_s();
  reticle_.advance(player);
  feed_.advance(player);
  comparison_.advance(player);
  inspector_.advance(player);
  net_graph_.advance(player, traffic);
  range_.advance(player.presence(), player.cues());
}

void Hud::draw(const HudView& view, const Panels& panels, bool mouse_captured) const {
  const Canvas& canvas = view.canvas;
  const Canvas roomy_canvas = canvas.roomy();
  const HudView roomy = view.on(roomy_canvas);
  const Pose own = view.self.pose();
  if (inspector_.is_open()) {
    inspector_.draw(roomy);
    return draw_vitals(roomy);
  }
  if (panels.help) return draw_help(roomy);
  draw_world_labels(view);
  if (own.alive && view.self.gunner().arsenal().zoom > 0) {
    draw_scope(view);
  } else if (own.alive && own.kind == BodyKind::ship) {
    draw_cockpit(view);
  }
  const bool blind = view.player.blind();
  if (!blind) range_.draw(roomy, panels);
  const bool shows_scores = panels.scoreboard || !view.player.scoreboard().result.empty();
  if (!shows_scores) reticle_.draw(view);
  if (view.player.profile().spectating) {
    const std::string subject = view.followed ? "Following " + view.player.name_of(*view.followed) : "Flying free";
    canvas.caption({canvas.middle().x, kMargin + 6},
                   fmt::format("{}.  [{}] next player; move to fly; Esc to play", subject, view.key(Control::fire)));
  } else {
    draw_vitals(view);
    if (!blind) draw_turn_meter(view);
  }
  if (own.alive) draw_weapon(view);
  if (result_left_s_ > 0 && !blind)
    canvas.caption(canvas.middle() - Vec2(0, 200), view.player.trial().result, palette::kGold, Type::bold);
  if (view.self.rules().paused && !blind && !view.player.profile().in_menu)
    canvas.caption(canvas.middle() - Vec2(0, 90), "Paused", palette::kText, Type::large);
  if (view.player.map_fetch()) draw_map_progress(canvas, *view.player.map_fetch(), canvas.middle().y);
  blind ? draw_trial(view) : draw_model_card(view, panels.comparison);
  if (!view.touring) draw_match_status(view);
  const bool right_is_taken = panels.tuning || panels.mouse;
  if (!panels.scoreboard) feed_.draw(view, right_is_taken ? 3 : Feed::kMaxLines);

  const std::string hint = mouse_captured && blind ? fmt::format("[{}] that felt wrong", view.key(Control::bookmark))
                           : mouse_captured ? fmt::format("[{}] keys    [{}] compare models    [{}] inspect a bullet",
                                                          view.key(Control::help), view.key(Control::comparison),
                                                          view.key(Control::inspector))
                                            : "Click the game to play";
  canvas.caption({canvas.middle().x, canvas.size().y - kMargin - 17}, hint,
                 mouse_captured ? palette::kMuted : palette::kGold, Type::small);
  if (view.self.clock().silence_s() > 1)
    canvas.caption(canvas.middle() - Vec2(0, 170), "Nothing is arriving from the host", palette::kDenied, Type::bold);
  if (panels.net_graph && !(panels.comparison && right_is_taken))
    net_graph_.draw(view, panels.comparison ? Align::right : Align::left);
  if (shows_scores) {
    draw_scoreboard(roomy);
  } else if (panels.comparison) {
    comparison_.draw(view);
  }
}

}  // namespace blueline
