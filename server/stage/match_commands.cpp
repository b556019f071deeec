#include <fmt/ranges.h>

#include "server/stage/console.hpp"
#include "shared/core/text.hpp"

// The console's commands that run the match. Those that change rules are in console.cpp.
namespace blueline {
namespace {

const LinkPreset* link_preset(std::span<const std::string> arguments) {
  const auto found = std::ranges::find(kLinkPresets, arguments.empty() ? "" : lower(arguments[0]), &LinkPreset::key);
  return found == kLinkPresets.end() ? nullptr : &*found;
}

std::string link_preset_keys() {
  return fmt::format("{}", fmt::join(kLinkPresets | std::views::transform(&LinkPreset::key), ", "));
}

Result<const Participant*> player_called(const Roster& roster, std::string_view name) {
  if (const Participant* const player = roster.find(name)) return player;
  return fail("nobody is called '{}'; status lists the players", printable(name, 60));
}

}  // namespace

Result<> Console::may_load(const Call& call, std::span<const std::string> names, std::span<const std::string> offered) {
  // An admin may be on another machine, and has no business reading this one's files.
  for (const std::string& name : names) {
    if (call.admin != nullptr && std::ranges::count(offered, name) == 0)
      return fail("the host has no '{}'; it has {}", printable(name, 40), listed(offered));
  }
  return {};
}

Result<std::string> Console::map(const Call& call) {
  if (call.rest.empty()) return fmt::format("map {}; maps: {}", stage_.game().map()->title(), listed(maps_.names()));
  return may_load(call, {{call.rest}}, maps_.names()).and_then([&] {
    return publish_later(maps_.change(call.rest), call);
  });
}

Result<std::string> Console::rotation(const Call& call) {
  // With commas between them, names may have spaces.
  const bool has_commas = call.rest.find(',') != std::string::npos;
  std::vector<std::string> names;
  for (const auto part : call.rest | std::views::split(has_commas ? ',' : ' ')) {
    if (const std::string_view name = trim({part.begin(), part.end()}); !name.empty()) names.emplace_back(name);
  }
  return may_load(call, names, maps_.names()).and_then([&] { return publish_later(maps_.set_rotation(names), call); });
}

Result<std::string> Console::bots(const Call& call) {
  if (call.rest.empty()) return fmt::format("{} bots", house_.bots());
  const std::optional<double> count = parse_number(call.rest);
  if (!count || *count != std::floor(*count)) return fail("usage: bots N, where N is a whole number");
  return publish(house_.set_bots(static_cast<int>(std::clamp(*count, -1.0, 1e6))).map([this] {
    return fmt::format("{} bots", house_.bots());
  }),
                 call);
}

Result<std::string> Console::link(const Call& call) {
  const LinkPreset* const preset = link_preset(call.arguments);
  if (preset == nullptr || call.arguments.size() < 2)
    return fail("usage: link PRESET PLAYER, where PRESET is one of {}", link_preset_keys());
  const std::optional<LinkOrder>& common = stage_.host().common_link();
  return publish(player_called(stage_.game().roster(), trim(std::string_view(call.rest).substr(preset->key.size())))
                     .map([&](const Participant* player) {
                       stage_.host().mail().send(
                           player->peer, LinkOrder{preset->settings,
                                                   common && common->locked && player->standing.role == Role::person});
                       return fmt::format("link of {} is {} ({})", player->standing.name, preset->name,
                                          describe(preset->settings));
                     }),
                 call);
}

Result<std::string> Console::links(const Call& call) {
  if (lower(call.rest) == "free") {
    stage_.host().set_common_link(std::nullopt);
    return publish("players choose their own links", call);
  }
  const LinkPreset* const preset = link_preset(call.arguments);
  const bool locked = call.arguments.size() == 2 && lower(call.arguments[1]) == "lock";
  if (preset == nullptr || (call.arguments.size() > 1 && !locked))
    return fail("usage: links PRESET [lock], or links free; PRESET is one of {}", link_preset_keys());
  stage_.host().set_common_link(LinkOrder{preset->settings, locked});
  return publish(
      fmt::format("everyone's link is {} ({}){}", preset->name, describe(preset->settings), locked ? ", locked" : ""),
      call);
}

Result<std::string> Console::teams(const Call& call) { return publish(tuning_.set({{"teams=" + call.rest}}), call); }

Result<std::string> Console::restart(const Call& call) {
  trial_ ? trial_->replay_pair() : stage_.game().restart_match();
  return publish("match restarted", call);
}

Result<std::string> Console::pause(const Call& call) {
  const bool paused = !stage_.host().paused_by_order();
  stage_.host().set_paused(paused);
  return publish(paused ? "paused; pause again to go on" : "play on", call);
}

Result<std::string> Console::kick(const Call& call) {
  return publish(
      player_called(stage_.game().roster(), call.rest).and_then([&](const Participant* player) -> Result<std::string> {
        const std::string name = player->standing.name;
        if (!stage_.host().kick(player->peer)) return fail("{} is the host's own; use bots N", name);
        return "kicked " + name;
      }),
      call);
}

Result<std::string> Console::quit(const Call& call) {
  quitting_ = true;
  return publish("the host is stopping", call);
}

Result<std::string> Console::stay(const Call& /*call*/) {
  idle_limit_s_.reset();
  return "the host stays until it is stopped";
}

void Console::watch_for_idleness() {
  if (!idle_limit_s_) return;
  // In ticks, which stand still while the machine sleeps, so that guests can return when it wakes.
  const Game& game = stage_.game();
  if (stage_.host().guests() > 0) last_guest_ = game.now();
  if (static_cast<double>(game.now() - last_guest_) < game.rules().ticks(*idle_limit_s_)) return;
  log_(fmt::format("nobody has been here for {} s, so the host stops", *idle_limit_s_));
  quitting_ = true;
}

Result<std::string> Console::say(const Call& call) {
  if (call.rest.empty() || call.rest.size() > kMaxChatBytes)
    return fail("usage: say TEXT, of at most {} bytes", kMaxChatBytes);
  stage_.game().say("Host", printable(call.rest, kMaxChatBytes));
  return {};
}

Result<std::string> Console::status(const Call& /*call*/) {
  const Game& game = stage_.game();
  const Tuned& tuned = tuning_.current();
  std::string text =
      fmt::format("map {}, preset {}, hitreg {}, {} Hz, {} bullets, {} hits, {} kills\nkills deaths  ping  name",
                  game.map()->title(), trial_ ? "hidden" : tuned.preset,
                  trial_ ? "hidden" : models()[tuned.rules.hitreg].name, tuned.rules.tick_hz, game.totals().bullets,
                  trial_ ? "hidden" : std::to_string(game.totals().hits), game.totals().kills);
  for (const Standing& player : game.scoreboard().players) {
    if (player.role == Role::dummy) continue;
    text += fmt::format("\n{:5} {:6} {:5}  {}{}{}{}", player.kills, player.deaths, player.ping_ms, player.name,
                        player.team != 0 ? fmt::format(" [{}]", kTeamNames[player.team]) : "",
                        player.admin ? " [admin]" : "", player.spectating ? " [watching]" : "");
  }
  return text;
}

}  // namespace blueline
