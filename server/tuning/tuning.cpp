#include "server/tuning/tuning.hpp"

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxUndoSteps = 500;
constexpr std::size_t kChangesListed = 4;

Result<> write_all(const std::map<std::filesystem::path, std::string>& files) {
  Result<> outcome;
  for (const auto& [path, text] : files) {
    if (Result<> written = write_file(path, text, IfExists::replace); !written)
      outcome = fail("unsaved tuning is not being kept: {}", written.error());
  }
  return outcome;
}

/// `known`, brought up to date with whatever `saved` says. What it no longer says stays, as it may only be cut short.
Preset updated(Preset known, const Preset& saved) {
  if (!saved.base.empty()) std::tie(known.base, known.inherited) = std::tie(saved.base, saved.inherited);
  for (const Setting& setting : saved.settings) {
    std::erase_if(known.settings, [&](const Setting& old) { return old.tunable == setting.tunable; });
    known.settings.push_back(setting);
  }
  return known;
}

}  // namespace

Result<Tuning> Tuning::open(const RuleBook& book, Shelf shelf, const std::string& name_or_path,
                            std::span<const std::string> assignments) {
  Tuning tuning(book, std::move(shelf));
  Result<Tuned> first = tuning.read(name_or_path, book.defaults());
  if (!first) return fail(first);
  const Result<Rules> rules = book.assign(first->rules, assignments);
  if (!rules) return fail("--set: {}", rules.error());
  first->rules = *rules;
  first->base.tick_hz = rules->tick_hz;
  tuning.slots_[0] = {*first};
  return tuning;
}

Result<Tuned> Tuning::read(const std::string& name_or_path, const Rules& current) {
  const std::string source = shelf_.locate(name_or_path);
  const Result<Preset> preset = load_preset(*book_, source);
  if (!preset) return fail(preset);
  const Rules rules = apply_preset(*book_, *preset, current);
  if (std::ranges::count(built_in_presets(), lower(source)) > 0) return Tuned{preset->name, rules, rules};
  watched_.insert_or_assign(source, std::pair(FileWatch(source, kMaxRulesFileBytes), *preset));
  return Tuned{preset->name, rules, rules, source};
}

Result<> Tuning::push(Tuned next) {
  if (next.rules.tick_hz != current().rules.tick_hz) {
    return fail("tick_hz stays {} while the host runs; start it again with --set tick_hz={}", current().rules.tick_hz,
                next.rules.tick_hz);
  }
  std::vector<Tuned>& states = slots_[slot_];
  if (states.size() > kMaxUndoSteps) states.erase(states.begin());
  states.push_back(std::move(next));
  return {};
}

std::string Tuning::summary(const Rules& before) const {
  const std::vector<std::string> changes = book_->differences(before, current().rules);
  if (changes.empty()) return "no rule changed";
  const std::string first = listed(std::span(changes).first(std::min(changes.size(), kChangesListed)));
  return changes.size() > kChangesListed ? fmt::format("{} and {} more", first, changes.size() - kChangesListed)
                                         : first;
}

void Tuning::note_edit() {
  Tuned& tuned = slots_[slot_].back();
  // Trying another hit model is play, not tuning, so on its own it leaves no draft.
  Rules edits = tuned.rules;
  edits.hitreg = tuned.base.hitreg;
  if (tuned.draft.empty() && edits == tuned.base) return;
  if (tuned.draft.empty()) tuned.draft = shelf_.new_draft();
  unwritten_[tuned.draft] = drafts_[tuned.draft] = rules_to_toml(*book_, tuned.rules);
}

Result<std::string> Tuning::set(std::span<const std::string> assignments) {
  Tuned next = current();
  const Result<Rules> rules = book_->assign(next.rules, assignments);
  if (!rules) return fail(rules);
  const Rules before = std::exchange(next.rules, *rules);
  if (before == *rules) return summary(before);
  return push(std::move(next)).map([&] {
    note_edit();
    return summary(before);
  });
}

Result<std::string> Tuning::load(const std::string& name_or_path) {
  return read(name_or_path, current().rules).and_then([this](Tuned next) { return push(std::move(next)); }).map([this] {
    return fmt::format("preset {}, hitreg={}", current().preset, book_->model_names()[current().rules.hitreg]);
  });
}

Result<std::string> Tuning::undo() {
  if (slots_[slot_].size() == 1) return fail("there is nothing to undo");
  const Tuned undone = current();
  slots_[slot_].pop_back();
  if (!undone.draft.empty() && undone.draft == current().draft) note_edit();
  return "undone: " + summary(undone.rules);
}

std::string Tuning::swap() {
  const Tuned before = current();
  slot_ = 1 - slot_;
  if (slots_[slot_].empty()) slots_[slot_] = {{before.preset, before.base, before.rules, before.file}};
  return fmt::format("slot {}: {}", "AB"[slot_], summary(before.rules));
}

Result<Chore> Tuning::save(const std::string& name, IfExists if_exists) {
  const Result<std::filesystem::path> path = shelf_.path_to_save(name);
  if (!path) return fail(path);
  if (std::error_code unreadable; if_exists == IfExists::refuse && std::filesystem::exists(*path, unreadable)) {
    return fail("{} exists; choose another name, or replace it with: save {} replace", path->string(), name);
  }
  return
      [this, path = *path, if_exists, text = rules_to_toml(*book_, current().rules, RulesPart::preset)]() -> ChoreEnd {
        return [this, path, written = write_file(path, text, if_exists)]() -> Result<std::string> {
          if (!written) return fail(written);
          drafts_.erase(current().draft);
          return load(path.string()).map([&](const std::string&) {
            return fmt::format("saved {}, without the match's own settings", path.string());
          });
        };
      };
}

// Only what the save changed is applied, so edits made in play stay, and a file cut short resets nothing.
Result<std::string> Tuning::reload(const std::string& text, Preset& known) {
  const Result<Preset> saved = parse_preset(*book_, current().file.string(), text);
  if (!saved) return fail("{}; the match keeps its rules", saved.error());
  const Rules was = apply_preset(*book_, known, current().base);
  known = updated(known, *saved);
  const Rules is = apply_preset(*book_, known, current().base);

  const Rules before = current().rules;
  Tuned next = current();
  for (const Tunable& tunable : book_->tunables()) {
    if (tunable.get(is) == tunable.get(was) || tunable.key == "tick_hz") continue;
    tunable.set(next.base, tunable.get(is));
    tunable.set(next.rules, tunable.get(is));
  }
  return push(std::move(next)).map([&] {
    if (!current().draft.empty()) note_edit();
    const std::size_t removed = known.settings.size() - std::min(known.settings.size(), saved->settings.size());
    return fmt::format(
        "reloaded {}: {}{}{}", saved->name, summary(before),
        is.tick_hz != was.tick_hz ? "; tick_hz needs a new start" : "",
        removed > 0
            ? fmt::format("; keys no longer in the file ({}) keep their values until it is loaded again", removed)
            : "");
  });
}

std::optional<Result<std::string>> Tuning::poll() {
  if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    if (const Result<> written = writing_.get(); !written) {
      a_write_failed_ = true;
      return fail(written);
    }
  }
  if (!writing_.valid() && !unwritten_.empty())
    writing_ = std::async(std::launch::async, write_all, std::exchange(unwritten_, {}));
  if (current().file.empty()) return std::nullopt;
  auto& [watch, known] = watched_.at(current().file);
  const std::optional<Result<std::string>> saved = watch.poll();
  if (saved && !*saved) return fail("{}; the match keeps its rules", saved->error());
  return saved ? std::optional(reload(**saved, known)) : std::nullopt;
}

std::vector<std::string> Tuning::finish() {
  if (writing_.valid() && !writing_.get()) a_write_failed_ = true;
  std::vector<std::string> lines;
  lines.reserve(drafts_.size());
  for (const auto& [draft, text] : drafts_) {
    // One that is known to be on the disk is left alone, since it may have been edited there.
    const bool is_due = unwritten_.erase(draft) > 0 || a_write_failed_;
    const Result<> written = is_due ? write_file(draft, text, IfExists::replace) : Result<>{};
    lines.push_back(written ? fmt::format("unsaved tuning is kept in {}; go on with --rules {}", draft.string(),
                                          draft.stem().string())
                            : "unsaved tuning is lost: " + written.error());
  }
  return lines;
}

TuningState Tuning::state() const {
  return {values_of(*book_, current().base), shelf_.names(), slot_ == 1, static_cast<int>(slots_[slot_].size()) - 1};
}

}  // namespace blueline
