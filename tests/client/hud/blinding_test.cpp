#include <imgui.h>

#include "client/hud/hud.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

/// The HUD's vertices, with every panel asked for, for a pilot at rest.
std::string hud_under(std::string_view assignments, float rtt_ms, bool blind, bool zoomed) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {1280, 720};
  Fonts fonts{};
  fonts.fill(io.Fonts->AddFontDefault());
  io.Fonts->Build();

  Bout bout(rules_of("h3", assignments));
  Puppet& pilot = bout.join(kFiringPoint, {rtt_ms}, BodyKind::ship);
  bout.run(3);
  bout.stage.game().set_blind(blind);
  bout.stage.game().standings_changed();
  bout.stage.host().mail().send(pilot.local->link.peer(), TrialState{.running = blind, .pairs = 1});
  pilot.intent.next_zoom = zoomed;
  bout.run(1);

  Hud hud;
  hud.advance(pilot.player(), {});
  ImGui::NewFrame();
  const Canvas canvas(*ImGui::GetBackgroundDrawList(), fonts, {1280, 720}, 1, 1);
  const Bindings bindings = Bindings::defaults(BodyKind::ship);
  const Camera camera;
  for (const bool scoreboard : {false, true}) {
    hud.draw({{canvas, camera, bindings, pilot.player().book().model_names()}, pilot.player(), pilot.self()},
             {.scoreboard = scoreboard, .comparison = true, .net_graph = true, .lead_marker = true}, true);
  }
  const ImVector<ImDrawVert>& vertices = ImGui::GetBackgroundDrawList()->VtxBuffer;
  std::string drawn(reinterpret_cast<const char*>(vertices.Data), vertices.size_in_bytes());
  ImGui::EndFrame();
  ImGui::DestroyContext();
  return drawn;
}

TEST_CASE("in a blind trial the HUD is the same to the last vertex under any side, and otherwise it is not") {
  for (const bool zoomed : {false, true}) {
    for (const bool blind : {false, true}) {
      const std::string usual = hud_under("", 0, blind, zoomed);
      CHECK(usual.size() > 1000);
      CHECK((hud_under("hitreg=h2 rifle.speed=0 rifle.zoom_first=4", 0, blind, zoomed) == usual) == blind);
      CHECK((hud_under("max_lag=0.1", 200, blind, zoomed) == usual) == blind);
    }
  }
}

TEST_CASE("in a blind trial a player is given no cue of what was seen, denied or disputed") {
  Bout bout(rules_of("h3", pure_and("hitreg=none")));
  Puppet& shooter = bout.join(kFiringPoint, {150});
  add_dummy(bout.stage, downrange(10), Drill::Kind::strafe, {}, 1);
  shooter.aims_at = Part::body;
  shooter.intent.fire = true;
  for (const bool blind : {false, true}) {
    bout.stage.host().mail().send(shooter.local->link.peer(), TrialState{.running = blind});
    bout.run(1);
    shooter.cues.clear();
    bout.run(8);
    CHECK_FALSE(shooter.all<HitConfirmed>().empty());
    CHECK(shooter.all<HitSeen>().empty() == blind);
    CHECK(shooter.all<BulletSettled>().empty() == blind);
    CHECK(shooter.all<BulletReport>().empty() == blind);
  }
}

}  // namespace
}  // namespace blueline
