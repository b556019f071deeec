#include "server/stage/console.hpp"

#include <fmt/ranges.h>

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

/// Windows has no file name for bytes that are not UTF-8.
Result<std::string> no_file_name(const std::filesystem::filesystem_error& error) {
  return fail("that cannot name a file ({}); commands are read as UTF-8", error.code().message());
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
      Verb{"map", "[NAME|FILE]", "start a match on that map; alone, list the maps", &Console::map},
      Verb{"rotation", "[MAP...]", "play these maps in turn; alone, end the rotation", &Console::rotation},
      Verb{"bots", "[N]", "set the number of bots", &Console::bots},
      Verb{"teams", "on|off", "two teams, or free-for-all", &Console::teams},
      Verb{"link", "PRESET PLAYER", "give a player or bot a simulated link", &Console::link},
      Verb{"links", "PRESET [lock]", "give that link to everyone who joins; links free ends it", &Console::links},
      Verb{"restart", "", "start the match again, or a trial's pair", &Console::restart, true},
      Verb{"trial", "NAME|A vs B|stop", "run a blind trial: registration, presets, or any two sides", &Console::trial,
           true},
      Verb{"pause", "", "pause the match, or go on", &Console::pause},
      Verb{"kick", "PLAYER", "remove a player", &Console::kick, true},
      Verb{"say", "TEXT", "chat", &Console::say, true},
      Verb{"status", "", "list the players", &Console::status, true},
      Verb{"stay", "", "keep the host running when nobody is there", &Console::stay, true},
      Verb{"quit", "", "stop the host", &Console::quit, true},
      Verb{"help", "", "list these commands", &Console::help, true},
  };
  return kVerbs;
}

Result<std::string> Console::run(std::string_view line, const AdminRequest* admin) try {
  const std::vector<std::string> parts = words(line);
  if (parts.empty()) return {};
  const auto verb = std::ranges::find(verbs(), lower(parts[0]), &Verb::name);
  if (verb == verbs().end()) return fail("unknown command '{}'; type help for the list", printable(parts[0], 40));
  if (trial_ && !verb->during_trial) return fail("that is locked during the blind trial; trial stop ends it");
  std::string_view rest = trim(trim(line).substr(parts[0].size()));
  // A file manager copies a path in quotes.
  if (verb->usage.ends_with("FILE]") && rest.size() > 2 && rest.starts_with('"') && rest.ends_with('"'))
    rest = rest.substr(1, rest.size() - 2);
  return (this->*verb->run)({{parts.begin() + 1, parts.end()}, std::string(rest), admin});
} catch (const std::filesystem::filesystem_error& error) {
  return no_file_name(error);
}

Result<std::string> Console::finish_chore() try {
  return running_.get()();
} catch (const std::filesystem::filesystem_error& error) {
  return no_file_name(error);
}

Result<std::string> Console::run(std::string_view line) {
  Result<std::string> reply = run(line, nullptr);
  if (!chore_) return reply;
  return do_now(*std::exchange(chore_, std::nullopt));
}

void Console::serve() {
  house_.follow_match();
  keep_evidence();
  watch_for_idleness();
  for (const AdminRequest& request : stage_.host().take_requests()) queue_.push_back({request.text, request});
  if (running_.valid() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    const Result<std::string> outcome = finish_chore();
    if (chore_for_) answer(*chore_for_, outcome);
    if (!chore_for_ && (!outcome || !outcome->empty())) report(outcome);
    chore_for_.reset();
  }
  if (running_.valid()) return;
  take_orders();
  if (!chore_ && !trial_) follow_files();
  if (chore_) running_ = std::async(std::launch::async, *std::exchange(chore_, std::nullopt));
}

void Console::take_orders() {
  for (; !queue_.empty() && !chore_; queue_.pop_front()) {
    const Order& order = queue_.front();
    answer(order, run(order.text, order.admin ? &*order.admin : nullptr));
    if (chore_) chore_for_ = order;
  }
}

void Console::answer(const Order& order, const Result<std::string>& reply) {
  const bool has_words = !reply || !reply->empty();
  if (!order.admin) {
    if (has_words) answer_(reply ? *reply : "error: " + reply.error());
    return;
  }
  Mail& mail = stage_.host().mail();
  if (has_words) mail.send(order.admin->peer, Notice{reply ? *reply : reply.error(), !reply});
  // A client sends an empty command to learn whether its key is good.
  if (!order.text.empty()) return;
  update_admins();
  if (recording_news_) mail.send(order.admin->peer, *recording_news_);
}

void Console::follow_files() {
  chore_ = maps_.rotate_after_match();
  if (chore_ || stage_.game().now() % (stage_.game().rules().tick_hz / kFilePollsPerS) != 0) return;
  report(tuning_.poll());
  chore_ = maps_.reload_if_saved();
  if (!chore_) chore_ = maps_.free_retired();
}

Result<std::string> Console::publish_later(Chore chore, const Call& call) {
  chore_ = [this, chore = std::move(chore), author = author_of(call)]() -> ChoreEnd {
    return [this, author, end = chore()]() -> Result<std::string> {
      return end().map([&](const std::string& change) {
        publish_line(change, author);
        return std::string();
      });
    };
  };
  return {};
}

void Console::report(const std::optional<Result<std::string>>& news) {
  if (!news || publish(*news, {})) return;
  log_(news->error());
  tell_admins(Notice{news->error(), true});
}

void Console::update_admins() {
  tell_admins(tuning_.state());
  tell_admins(AdminState{maps_.names(), maps_.rotation(), house_.bots(), stage_.host().common_link(),
                         stage_.host().paused_by_order()});
}

void Console::tell_admins(const HostMessage& message) {
  for (const Participant& player : stage_.game().roster().all()) {
    if (player.standing.admin) stage_.host().mail().send(player.peer, message);
  }
}

Result<std::string> Console::publish(const Result<std::string>& change, const Call& call) {
  if (!change) return change;
  publish_line(*change, author_of(call));
  return {};
}

void Console::publish_line(const std::string& change, const std::string& author) {
  if (!trial_) stage_.host().change_rules(tuning_.current().preset, tuning_.current().rules);
  stage_.game().announce(fmt::format("{}: {}", author, change));
  update_admins();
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
  return publish(may_load(call, {{call.rest}}, presets).and_then([&] { return tuning_.load(call.rest); }), call);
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
  const Result<Chore> write = tuning_.save(call.arguments[0], replace ? IfExists::replace : IfExists::refuse);
  if (!write) return fail(write);
  chore_ = [this, write = *write, name = call.arguments[0], author = author_of(call)]() -> ChoreEnd {
    return [this, name, author, end = write()] {
      Result<std::string> saved = end();
      if (saved) publish_line("saved the rules as " + name, author);
      return saved;
    };
  };
  return {};
}

Result<std::string> Console::help(const Call& /*call*/) {
  std::vector<std::string> lines;
  for (const Verb& verb : verbs())
    lines.push_back(fmt::format("{:<24}{}", fmt::format("{} {}", verb.name, verb.usage), verb.help));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace blueline
