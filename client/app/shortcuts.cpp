#include "client/app/shortcuts.hpp"

namespace blueline {
namespace {

/// Steps to the next higher value, or round to the first.
void cycle(float& value, std::initializer_list<float> steps) {
  const float* const next = std::ranges::upper_bound(steps, value);
  value = next != steps.end() ? *next : *steps.begin();
}

}  // namespace

void run_shortcuts(const Hands& hands, Player& player, float& buffer_s) {
  if (hands.pressed(Control::bookmark)) player.bookmark();
  if (player.blind()) return;

  Profile& profile = player.profile();
  if (hands.pressed(Control::body)) profile.body = profile.body == BodyKind::foot ? BodyKind::ship : BodyKind::foot;
  if (hands.pressed(Control::round_trip)) cycle(profile.link.rtt_ms, {0, 50, 100, 150, 200, 300});
  if (hands.pressed(Control::jitter)) cycle(profile.link.jitter_ms, {0, 10, 20, 30});
  if (hands.pressed(Control::loss)) cycle(profile.link.loss_percent, {0, 1, 5, 10});
  if (hands.pressed(Control::buffer)) cycle(buffer_s, {0, kShortestBufferS, 0.125F, 0.25F, 0.5F, kLongestBufferS});

  // These are relative, so that presses in quick succession each count, whatever the round trip.
  if (hands.pressed(Control::next_model)) player.command("model next");
  if (hands.pressed(Control::previous_model)) player.command("model previous");
  if (hands.pressed(Control::preset)) player.command(player.newest_edition().preset == "h2" ? "rules h3" : "rules h2");
  if (hands.pressed(Control::swap_slot)) player.command("swap");
}

void toggle_panels(Hands& hands, Panels& panels, bool blind) {
  constexpr std::array kSwitches{
      std::pair(Control::help, &Panels::help), std::pair(Control::comparison, &Panels::comparison),
      std::pair(Control::net_graph, &Panels::net_graph), std::pair(Control::volumes, &Panels::volumes),
      std::pair(Control::lead_marker, &Panels::lead_marker)};
  for (const auto& [control, panel] : kSwitches) panels.*panel ^= hands.pressed(control);
  panels.scoreboard = hands.held(Control::scoreboard);

  // These two share a place on the screen, and need the mouse.
  const bool tuning = hands.pressed(Control::tuning);
  if (blind || (!tuning && !hands.pressed(Control::mouse_panel))) return;
  panels.tuning = tuning && !panels.tuning;
  panels.mouse = !tuning && !panels.mouse;
  panels.menu = false;
  hands.set_captured(!panels.tuning && !panels.mouse);
}

}  // namespace blueline
