#include "server/stage/console.hpp"
#include "shared/core/text.hpp"

// The console's part in recording and in blind trials.
namespace blueline {

void Console::keep_evidence() {
  Host& host = stage_.host();
  if (const std::optional<Result<std::string>> news = recorder_.after_tick()) {
    recording_news_ = Notice{*news ? **news : news->error(), !*news};
    log_(recording_news_->text);
    tell_admins(*recording_news_);
  }
  for (const PlayerNote& note : host.take_notes()) {
    if (const Vote* vote = std::get_if<Vote>(&note.content)) {
      if (trial_) trial_->vote(note.seat, *vote);
      continue;
    }
    recorder_.save({"bookmarks", {host.game().now(), recorder_.player_id(note.seat)}});
    host.mail().send(note.peer,
                     recorder_.recording() ? Notice{"Bookmarked"} : Notice{"This match is not being recorded", true});
  }
  // Without a recording, further votes would be lost.
  if (trial_ && (!recorder_.recording() || !trial_->advance())) end_trial();
}

void Console::end_trial() {
  const std::string result = trial_->finish();
  trial_.reset();
  publish_line(result, author_of({}));
}

Result<std::string> Console::trial(const Call& call) {
  if (lower(call.rest) == "stop") {
    if (!trial_) return fail("no trial is running");
    end_trial();
    return {};
  }
  if (trial_) return fail("a trial is already running; trial stop ends it");
  const RuleBook& book = stage_.host().book();
  const Rules& current = tuning_.current().rules;
  const Result<TrialPlan> plan = parse_trial(book, call.rest, [&](const std::string& name) {
    return may_load(call, {{name}}, tuning_.shelf().names())
        .and_then([&] { return load_preset(book, tuning_.shelf().locate(name)); })
        .map([&](Preset preset) {
          // A file may hold the settings of the evening on which it was saved, and the sides must not differ in those.
          std::erase_if(preset.settings, [](const Setting& setting) { return setting.tunable->outlasts_preset; });
          return apply_preset(book, preset, current);
        });
  });
  if (!plan) return fail(plan);
  if (std::ranges::any_of(plan->sides, [&](const TrialSide& side) { return side.rules.tick_hz != current.tick_hz; }))
    return fail("a trial cannot change tick_hz");
  if (!recorder_.recording())
    return fail(
        "a trial's votes go into the match file, and nothing is being recorded; join as a person, on a host without "
        "--no-record");
  trial_.emplace(stage_.host(), recorder_, *plan, random_seed());
  return publish(fmt::format("a blind trial of {} rounds begins", 2 * plan->pairs), call);
}

}  // namespace blueline
