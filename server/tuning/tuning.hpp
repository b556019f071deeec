#pragma once

#include <future>

#include "server/tuning/chore.hpp"
#include "server/tuning/file_watch.hpp"
#include "server/tuning/shelf.hpp"
#include "shared/protocol/host_messages.hpp"

namespace blueline {

/// A set of rules and where it came from.
struct Tuned {
  std::string preset;
  Rules base;  ///< the preset's own values
  Rules rules;
  std::filesystem::path file;   ///< empty for a built-in preset
  std::filesystem::path draft;  ///< where edits are kept; empty until there is one
};

/// The designer's desk: two slots of rules, each with its own undo, and the files behind them. No tuning is lost:
/// every change can be undone, and edits are written to a draft until they are saved.
/// Each change returns a line that says what it did.
class Tuning {
 public:
  /// Starts from a preset or file with KEY=VALUE assignments on top. `book` must outlive it.
  static Result<Tuning> open(const RuleBook& book, Shelf shelf, const std::string& name_or_path,
                             std::span<const std::string> assignments);

  Result<std::string> set(std::span<const std::string> assignments);
  Result<std::string> load(const std::string& name_or_path);
  Result<std::string> undo();
  std::string swap();
  Result<Chore> save(const std::string& name, IfExists if_exists);

  /// Call a few times a second. It writes drafts, in the background, and reloads the rules file once it has been saved.
  /// Returns what there is to tell, if anything.
  std::optional<Result<std::string>> poll();
  /// Writes the remaining drafts. Returns a line for each that holds unsaved edits, or for its failure.
  std::vector<std::string> finish();

  const Tuned& current() const { return slots_[slot_].back(); }
  const Shelf& shelf() const { return shelf_; }
  TuningState state() const;

 private:
  Tuning(const RuleBook& book, Shelf shelf) : book_(&book), shelf_(std::move(shelf)) {}

  Result<Tuned> read(const std::string& name_or_path, const Rules& current);
  Result<std::string> reload(const std::string& text, Preset& known);
  Result<> push(Tuned next);
  std::string summary(const Rules& before) const;
  void note_edit();

  const RuleBook* book_;
  Shelf shelf_;
  std::array<std::vector<Tuned>, 2> slots_;  ///< each slot's states, the current one last
  std::size_t slot_ = 0;
  /// Each file that was loaded, with the last word that it had on each key. Only the current one is polled.
  std::map<std::filesystem::path, std::pair<FileWatch, Preset>> watched_;
  std::map<std::filesystem::path, std::string> unwritten_;
  std::map<std::filesystem::path, std::string> drafts_;  ///< that have not been saved, and each one's text
  std::future<Result<>> writing_;
  bool a_write_failed_ = false;
};

}  // namespace blueline
