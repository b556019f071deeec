#include "client/hud/hud.hpp"

#include <functional>

namespace blueline {
namespace {

/// One part of the HUD. A blind trial hides it, unless it is known to give nothing away.
struct Readout {
  enum Trial { hidden, safe };

  bool wanted = false;
  std::function<void()> draw;
  Trial in_trial = hidden;
};

void draw_spectator_caption(const HudView& view) {
  const std::string subject = view.followed ? "Following " + view.player.name_of(*view.followed) : "Flying free";
  view.canvas.caption({view.canvas.middle().x, kMargin + 6},
                      fmt::format("{}.  [{}] next player; move to fly; Esc to play", subject, view.key(Control::fire)));
}

void draw_hint(const HudView& view, bool mouse_captured) {
  const Canvas& canvas = view.canvas;
  const Vec2 at{canvas.middle().x, canvas.size().y - kMargin - 17};
  if (!mouse_captured) return canvas.caption(at, "Click the game to play", palette::kGold, Type::small);
  const std::string hint =
      view.player.trial().running
          ? fmt::format("[{}] that felt wrong", view.key(Control::bookmark))
          : fmt::format("[{}] keys    [{}] compare models    [{}] inspect a bullet", view.key(Control::help),
                        view.key(Control::comparison), view.key(Control::inspector));
  canvas.caption(at, hint, palette::kMuted, Type::small);
}

}  // namespace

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
  const Player& player = view.player;
  const auto draw_in_order = [&](std::initializer_list<Readout> readouts) {
    for (const Readout& readout : readouts) {
      if (readout.wanted && (!player.blind() || readout.in_trial == Readout::safe)) readout.draw();
    }
  };
  if (inspector_.is_open())
    return draw_in_order({{true, [&] { inspector_.draw(roomy); }}, {true, [&] { draw_vitals(roomy); }, Readout::safe}});
  if (panels.help) return draw_in_order({{true, [&] { draw_help(roomy); }, Readout::safe}});

  const Pose own = view.self.pose();
  const bool zoomed = own.alive && view.self.gunner().arsenal().zoom > 0;
  const bool in_cockpit = own.alive && own.kind == BodyKind::ship && !zoomed;
  const bool spectating = player.profile().spectating;
  const bool shows_scores = panels.scoreboard || !player.scoreboard().result.empty();
  const bool right_is_taken = panels.tuning || panels.mouse;
  const auto above_middle = [&](float height) { return canvas.middle() - Vec2(0, height); };
  draw_in_order({
      {true, [&] { draw_signs(view); }},
      {true, [&] { draw_player_marks(view); }, Readout::safe},
      {zoomed, [&] { draw_scope(view); }, Readout::safe},
      {zoomed, [&] { draw_magnification(view); }},
      {in_cockpit, [&] { draw_cockpit(view); }, Readout::safe},
      {in_cockpit, [&] { draw_speed(view); }},
      {true, [&] { range_.draw(roomy, panels); }},
      {!shows_scores, [&] { reticle_.draw(view); }, Readout::safe},
      {own.alive && !shows_scores, [&] { draw_excess_lag(view); }},
      {spectating, [&] { draw_spectator_caption(view); }, Readout::safe},
      {!spectating, [&] { draw_vitals(view); }, Readout::safe},
      {!spectating, [&] { draw_turn_meter(view); }},
      {own.alive, [&] { draw_weapon(view); }, Readout::safe},
      {result_left_s_ > 0,
       [&] { canvas.caption(above_middle(200), player.trial().result, palette::kGold, Type::bold); }},
      {view.self.rules().paused && !player.profile().in_menu,
       [&] { canvas.caption(above_middle(90), "Paused", palette::kText, Type::large); }},
      {player.map_fetch().has_value(), [&] { draw_map_progress(canvas, *player.map_fetch(), canvas.middle().y); },
       Readout::safe},
      {player.trial().running, [&] { draw_trial(view); }, Readout::safe},
      {true, [&] { draw_model_card(view, panels.comparison); }},
      {!view.touring, [&] { draw_match_status(view); }, Readout::safe},
      {!panels.scoreboard, [&] { feed_.draw(view, right_is_taken ? 3 : Feed::kMaxLines); }, Readout::safe},
      {true, [&] { draw_hint(view, mouse_captured); }, Readout::safe},
      {view.self.clock().silence_s() > 1,
       [&] { canvas.caption(above_middle(170), "Nothing is arriving from the host", palette::kDenied, Type::bold); },
       Readout::safe},
      {panels.net_graph && !(panels.comparison && right_is_taken),
       [&] { net_graph_.draw(view, panels.comparison ? Align::right : Align::left); }},
      // In a trial the host sends no pings or links for it to show.
      {shows_scores, [&] { draw_scoreboard(roomy); }, Readout::safe},
      {panels.comparison && !shows_scores, [&] { comparison_.draw(view); }},
  });
}

}  // namespace blueline
