#include "server/stage/console.hpp"

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr int kFilePollsPerS = 5;

/// Reads "a=1 b = 2" and "a 1" alike.
std::vector<std::string> assignments_in(std::string text) {
  std::ranges::replace(text, '=', ' ');
  std::erase(text, '"');
  const std::vector<std::string> parts = words(text);
  std::vector<std::string> assignments;
  for (std::size_t i = 0; i < parts.size(); i += 2)
    assignments.push_back(i + 1 < parts.size() ? parts[i] + "=" + parts[i + 1] : parts[i]);
  return assignments;
}

}  // namespace

std::span<const Console::Verb> Console::verbs() {
  static constexpr std::array kVerbs{
      Verb{"set", "KEY=VALUE...", "change rules; with a KEY alone, show it", &Console::set},
      Verb{"rules", "[PRESET|FILE]", "load a preset or a file; alone, show what differs from the preset",
           &Console::rules},
      Verb{"model", "next|previous", "step through the hit models", &Console::model},
      Verb{"undo", "", "take back the last change of rules", &Console::undo},
      Verb{"swap", "", "switch between rule slots A and B", &Console::swap},
      Verb{"save", "NAME [replace]", "save the rules as a preset", &Console::save},
      Verb{"bots", "[N]", "set the number of bots", &Console::bots},
      Verb{"link", "PRESET PLAYER", "give a player or bot, or all, a simulated link", &Console::link},
      Verb{"restart", "", "start the match again", &Console::restart},
      Verb{"status", "", "list the players", &Console::status},
      Verb{"help", "", "list these commands", &Console::help},
  };
  return kVerbs;
}

Result<std::string> Console::run(std::string_view line, const AdminRequest* admin) {
  const std::vector<std::string> parts = words(line);
  if (parts.empty()) return {};
  const auto verb = std::ranges::find(verbs(), lower(parts[0]), &Verb::name);
  if (verb == verbs().end()) return fail("unknown command '{}'; type help for the list", printable(parts[0], 40));
  return (this->*verb->run)(
      {{parts.begin() + 1, parts.end()}, std::string(trim(trim(line).substr(parts[0].size()))), admin});
}

void Console::serve() {
  house_.follow_rules();
  for (const AdminRequest& request : stage_.host().take_requests()) {
    const Result<std::string> reply = run(request.text, &request);
    if (!reply || !reply->empty())
      stage_.host().mail().send(request.peer, Notice{reply ? *reply : reply.error(), !reply});
    if (request.text.empty()) tell_admins(tuning_.state());
  }
  if (stage_.game().now() % (stage_.game().rules().tick_hz / kFilePollsPerS) != 0) return;
  const std::optional<Result<std::string>> news = tuning_.poll();
  if (news && !publish(*news, {})) {
    log_(news->error());
    tell_admins(Notice{news->error(), true});
  }
}

void Console::tell_admins(const HostMessage& message) {
  for (const Participant& player : stage_.game().roster().all()) {
    if (player.standing.admin) stage_.host().mail().send(player.peer, message);
  }
}

Result<std::string> Console::publish(const Result<std::string>& change, const Call& call) {
  if (!change) return change;
  const Tuned& tuned = tuning_.current();
  const Edition& announced = stage_.game().timeline().newest();
  if (tuned.rules != *announced.rules || tuned.preset != announced.preset)
    stage_.host().change_rules(tuned.preset, tuned.rules);
  stage_.game().announce(fmt::format("{}: {}", call.admin != nullptr ? call.admin->name : "Host", *change));
  tell_admins(tuning_.state());
  return {};
}

Result<std::string> Console::set(const Call& call) {
  if (call.arguments.empty()) return fail("usage: set KEY=VALUE...; docs/rules.md lists the keys");
  if (call.arguments.size() > 1 || call.rest.find('=') != std::string::npos)
    return publish(tuning_.set(assignments_in(call.rest)), call);
  return stage_.host().book().find(call.rest).map([this](const Tunable* t) {
    return fmt::format("{} = {} ({}). {}", t->key, t->text(tuning_.current().rules), t->allowed(), t->help);
  });
}

Result<std::string> Console::rules(const Call& call) {
  const std::vector<std::string> presets = tuning_.shelf().names();
  if (call.rest.empty()) {
    const Tuned& tuned = tuning_.current();
    const std::vector<std::string> edits = stage_.host().book().differences(tuned.base, tuned.rules);
    return fmt::format("preset {}{}{}; presets: {}", tuned.preset, edits.empty() ? "" : " with ", listed(edits),
                       listed(presets));
  }
  // An admin may be on another machine, and has no business reading this one's files.
  if (call.admin != nullptr && std::ranges::count(presets, call.rest) == 0)
    return fail("no preset '{}'; there are {}", printable(call.rest, 40), listed(presets));
  return publish(tuning_.load(call.rest), call);
}

Result<std::string> Console::model(const Call& call) {
  const std::size_t step = call.rest == "previous" ? models().size() - 1 : 1;
  const bool relative = call.rest == "next" || call.rest == "previous";
  const std::string_view name =
      relative ? models()[(tuning_.current().rules.hitreg + step) % models().size()].name : call.rest;
  return publish(tuning_.set({{fmt::format("hitreg={}", name)}}), call);
}

Result<std::string> Console::save(const Call& call) {
  const bool replace = call.arguments.size() == 2 && call.arguments[1] == "replace";
  if (call.arguments.size() != 1 && !replace) return fail("usage: save NAME [replace], where NAME has no spaces");
  const Result<std::string> saved = tuning_.save(call.arguments[0], replace ? IfExists::replace : IfExists::refuse);
  if (saved) publish("saved the rules as " + call.arguments[0], call);
  return saved;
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
  const auto preset =
      std::ranges::find(kLinkPresets, call.arguments.empty() ? "" : lower(call.arguments[0]), &LinkPreset::key);
  if (call.arguments.size() < 2 || preset == kLinkPresets.end()) {
    return fail("usage: link PRESET PLAYER, where PRESET is one of {}",
                fmt::join(kLinkPresets | std::views::transform(&LinkPreset::key), ", "));
  }
  const std::string_view name = trim(std::string_view(call.rest).substr(preset->key.size()));
  const Roster& roster = stage_.game().roster();
  const Participant* const chosen = roster.find(name);
  if (chosen == nullptr && lower(name) != "all")
    return fail("nobody is called '{}'; status lists the players", printable(name, 60));
  for (const Participant& player : roster.all()) {
    if (chosen == nullptr || chosen == &player) stage_.host().mail().send(player.peer, LinkOrder{preset->settings});
  }
  return publish(fmt::format("link of {} is {} ({})", chosen != nullptr ? chosen->standing.name : "everyone",
                             preset->name, describe(preset->settings)),
                 call);
}

Result<std::string> Console::restart(const Call& call) {
  stage_.game().restart_match();
  return publish("match restarted", call);
}

Result<std::string> Console::status(const Call& /*call*/) {
  const Game& game = stage_.game();
  const Tuned& tuned = tuning_.current();
  std::string text =
      fmt::format("map {}, preset {}, hitreg {}, {} Hz, {} bullets, {} hits, {} kills\nkills deaths  ping  name",
                  game.map()->name, tuned.preset, models()[tuned.rules.hitreg].name, tuned.rules.tick_hz,
                  game.totals().bullets, game.totals().hits, game.totals().kills);
  for (const Standing& player : game.scoreboard().players) {
    if (player.role == Role::dummy) continue;
    text += fmt::format("\n{:5} {:6} {:5}  {}{}{}", player.kills, player.deaths, player.ping_ms, player.name,
                        player.team != 0 ? fmt::format(" [{}]", kTeamNames[player.team]) : "",
                        player.admin ? " [admin]" : "");
  }
  return text;
}

Result<std::string> Console::help(const Call& /*call*/) {
  std::vector<std::string> lines;
  for (const Verb& verb : verbs())
    lines.push_back(fmt::format("{:<22}{}", fmt::format("{} {}", verb.name, verb.usage), verb.help));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace blueline
