#include "client/hud/hud_view.hpp"

// The read-outs of the match and the hit model.
namespace blueline {
namespace {

constexpr float kCardRow = 19;

std::vector<Standing> ranking(const Scoreboard& board) {
  std::vector<Standing> players = board.players;
  std::erase_if(players, [](const Standing& player) { return player.role == Role::dummy; });
  std::ranges::stable_sort(
      players, {}, [](const Standing& player) { return std::tuple(player.team, -player.kills, player.deaths); });
  return players;
}

std::string team_scores(const Scoreboard& board) {
  return fmt::format("{} {} : {} {}", kTeamNames[1], board.team_scores[0], board.team_scores[1], kTeamNames[2]);
}

float seconds_left(const HudView& view, float length_s) {
  const Moment elapsed = view.self.clock().view_moment() - static_cast<Moment>(view.player.scoreboard().phase_began);
  return std::clamp(length_s - static_cast<float>(elapsed) * view.self.rules().tick_s(), 0.0F, length_s);
}

}  // namespace

void draw_model_card(const HudView& view, bool brief) {
  constexpr float kWidth = 290;
  const Canvas& canvas = view.canvas;
  const Rules& rules = view.self.rules();
  const OwnCounts& counts = view.self.gunner().counts();
  const std::span<const Tally> tallies = counts.by_model;
  const auto shown = [&](std::size_t model) {
    return tallies[model].bullets > 0 || static_cast<int>(model) == rules.hitreg;
  };
  const bool instant = rules.weapons[view.self.pose().weapon].speed_wu_per_s == 0;
  const bool admin = view.player.tuning().has_value();
  float rows = instant ? 2 : 1;
  for (std::size_t model = 0; model < tallies.size(); ++model) rows += shown(model) ? 1 : 0;

  Vec2 at(kMargin);
  canvas.card(at, {kWidth, brief ? 48 : 116 + kCardRow * rows}, palette::kBlue);
  at += Vec2(14, 6);
  canvas.text(at, view.model_name(rules.hitreg), palette::kText, Type::large);
  canvas.text(
      at + Vec2(kWidth - 26, 11),
      admin ? fmt::format("hit model  [{}] [{}]", view.key(Control::previous_model), view.key(Control::next_model))
            : "hit model",
      palette::kMuted, Type::small, Align::right);
  if (brief) return;
  at.y += 38;
  const auto note = [&](const std::string& text, Rgb colour) {
    canvas.text(at, text, colour, Type::small);
    at.y += kCardRow;
  };
  canvas.clip(Vec2(kMargin), {kWidth - 6, 400});
  note(fmt::format("{}Preset {}", admin ? fmt::format("[{}]  ", view.key(Control::preset)) : "",
                   view.self.edition().preset),
       palette::kText);
  note(fmt::format("[{}]  Simulated link {}", view.key(Control::round_trip), describe(view.player.profile().link)),
       palette::kText);
  if (instant)
    note(fmt::format("The {} is instant: h2 and h3 coincide", kWeapons[view.self.pose().weapon].key), palette::kGold);
  canvas.unclip();

  const auto row = [&](std::string_view name, Rgb colour, const std::string& seen, const std::string& hits,
                       const std::string& denied) {
    canvas.text(at, name, colour, Type::small);
    canvas.text(at + Vec2(110, 0), seen, palette::kText, Type::small, Align::right);
    canvas.text(at + Vec2(186, 0), hits, palette::kConfirmed, Type::small, Align::right);
    canvas.text(at + Vec2(kWidth - 26, 0), denied, palette::kDenied, Type::small, Align::right);
    at.y += kCardRow;
  };
  at.y += 8;
  row("My hits", palette::kMuted, "seen", "confirmed", "denied");
  for (std::size_t model = 0; model < tallies.size(); ++model) {
    const Tally& tally = tallies[model];
    if (shown(model))
      row(view.model_name(model), static_cast<int>(model) == rules.hitreg ? palette::kText : palette::kMuted,
          std::to_string(tally.seen), std::to_string(tally.hits), std::to_string(tally.denied));
  }
  note(fmt::format("Lost trades {}, moot {}", counts.lost_trades, counts.moot), palette::kMuted);
}

void draw_match_status(const HudView& view) {
  const Scoreboard& board = view.player.scoreboard();
  const Rules& rules = view.self.rules();
  const auto own = std::ranges::find(board.players, view.self.seat(), &Standing::seat);
  if (own == board.players.end() || !board.result.empty()) return;
  std::string text =
      rules.teams
          ? fmt::format("{}   You are {}", team_scores(board), own->team != 0 ? kTeamNames[own->team] : "watching")
          : fmt::format("You {}   Best {}", own->kills, std::ranges::max(board.players, {}, &Standing::kills).kills);
  if (rules.score_limit > 0) text += fmt::format("   First to {}", rules.score_limit);
  const auto left_s = static_cast<int>(std::ceil(seconds_left(view, rules.time_limit_s)));
  if (rules.paused && !view.player.trial().running) text += "   Paused";
  if (rules.time_limit_s > 0 && !rules.paused) text += fmt::format("   {}:{:02}", left_s / 60, left_s % 60);
  if (board.recorded) text += "   Recorded";
  view.canvas.caption({view.canvas.middle().x, kMargin + 36}, text, palette::kText, Type::small);
}

void draw_map_progress(const Canvas& canvas, const MapFetch& fetch, float top) {
  canvas.caption({canvas.middle().x, top}, "Downloading the map " + fetch.offer().name);
  canvas.meter({canvas.middle().x - 150, top + 26}, {300, 8}, fetch.progress(), palette::kBlue);
}

void draw_title(const Canvas& grown, const Player* joining) {
  const Canvas canvas = grown.roomy();
  const Vec2 at = canvas.size() * Vec2(0.05F, 0.1F);
  const float panel_width = canvas.size().x * 0.56F * grown.growth();
  canvas.panel(at, {panel_width, canvas.size().y * 0.16F}, 0.96F);
  const float width = canvas.text(at + Vec2(20, 14), "Blueline", palette::kText, Type::title);
  canvas.box(at + Vec2(22, 80), {panel_width - 48, 3}, palette::kBlue);
  canvas.disc(at + Vec2(panel_width - 26, 81.5F), 6, palette::kBlue);
  canvas.text(at + Vec2(width + 40, 47), "An arena that explains every bullet", palette::kMuted, Type::bold);
  if (joining == nullptr) return;
  if (joining->map_fetch()) return draw_map_progress(canvas, *joining->map_fetch(), 24);
  canvas.caption({canvas.middle().x, 24}, joining->connected() ? "Joining the match" : "Calling the host");
}

void draw_scoreboard(const HudView& view) {
  constexpr std::ptrdiff_t kMaxRows = 20;
  constexpr float kWidth = 620;
  constexpr float kLine = 22;
  const Canvas& canvas = view.canvas;
  const Scoreboard& board = view.player.scoreboard();
  std::vector<Standing> players = ranking(board);
  const std::ptrdiff_t total = std::ssize(players);
  // Each team gets its share of the rows, and the viewer always has one.
  std::array<std::ptrdiff_t, kTeamNames.size()> rows{};
  std::erase_if(players, [&](const Standing& player) {
    const std::ptrdiff_t share = !view.self.rules().teams ? kMaxRows : player.team != 0 ? kMaxRows / 2 : 0;
    return ++rows[player.team] > share && total > kMaxRows && player.seat != view.self.seat();
  });

  const Vec2 size{kWidth, 112 + kLine * static_cast<float>(players.size())};
  Vec2 at = canvas.middle() - size / 2.0F;
  canvas.card(at, size, palette::kBlue, 0.94F);
  canvas.clip(at, size);
  canvas.text(at + Vec2(20, 12), board.result.empty() ? "Scores" : board.result,
              board.result.empty() ? palette::kText : palette::kGold, Type::large);
  std::string subtitle = fmt::format("{}, {} playing", view.self.map().title(), total);
  if (std::ssize(players) < total) subtitle += fmt::format(" ({} shown)", players.size());
  if (view.self.rules().teams) subtitle += ", " + team_scores(board);
  if (!board.result.empty())
    subtitle += fmt::format(", next match in {:.0f} s", seconds_left(view, view.self.rules().end_screen_s));
  canvas.text(at + Vec2(20, 50), subtitle, palette::kMuted, Type::small);
  canvas.unclip();

  at += Vec2(20, 78);
  const auto row = [&](const std::array<std::string, 5>& cells, Rgb colour) {
    canvas.clip(at, {250, kLine});
    canvas.text(at, cells[0], colour);
    canvas.unclip();
    for (std::size_t i = 1; const float right : {290, 355, 410, 580})
      canvas.text(at + Vec2(right, 0), cells[i++], colour, Type::normal, Align::right);
    at.y += kLine;
  };
  row({"Player", "Kills", "Deaths", "Ping", "Simulated link"}, palette::kMuted);
  for (const Standing& player : players) {
    if (player.team != 0) canvas.box(at + Vec2(-12, 1), {5, 15}, palette::of_team(player.team));
    row({player.name + (player.admin ? " (admin)" : "") + (player.spectating ? " (watching)" : ""),
         std::to_string(player.kills), std::to_string(player.deaths),
         view.player.trial().running ? "" : std::to_string(player.ping_ms),
         view.player.trial().running ? "hidden" : describe(player.link)},
        player.seat == view.self.seat() ? palette::kShield : palette::kText);
  }
}

}  // namespace blueline
