#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <map>

#include "shared/core/text.hpp"
#include "shared/record/blobs.hpp"

namespace blueline {

/// What names one bullet's verdicts in the columns hit_bits, cover_bits and reason_bits.
inline constexpr int kReasonBits = 6;

struct RecordedPlayer {
  Tick joined = 0;
  Seat seat = 0;
  std::string name;
  bool is_person = false;
  std::string pseudonym;  ///< empty for the host's own players, and in version 1
};

/// Of things by the tick at which each began, the one in force; before the first, that one. There must be one.
template <class T>
const T& in_force_at(const std::map<Tick, T>& changes, Tick tick) {
  return std::prev(changes.upper_bound(std::max(tick, changes.begin()->first)))->second;
}

/// A match file, open for reading; one of an older version reads as the newest. Its functions throw SQLite::Exception
/// where it is damaged; see `reading`.
class MatchFile {
 public:
  /// Fails clearly on a file that is cut short, of another kind, or newer than this version. It never changes one.
  static Result<MatchFile> open(const std::filesystem::path& path);

  /// Runs `read`, and turns damage that it meets into an error.
  template <class Read>
  auto reading(const Read& read) const -> Result<decltype(read())> {
    try {
      return Result<>().map(read);
    } catch (const std::exception& error) {
      return fail("{} is damaged, cut short or from a newer Blueline ({}){}", name_, printable(error.what()),
                  lacks_log_ ? kKeepTheLog : "");
    }
  }

  SQLite::Statement query(const std::string& sql) const { return {*database_, sql}; }

  const std::string& name() const { return name_; }
  int version() const { return version_; }
  /// A line for the user, unless the file is known to hold its match to the end.
  std::optional<std::string> caveat() const;
  int tick_hz() const { return tick_hz_; }
  const std::vector<std::string>& models() const { return models_; }
  /// The name of a reason's code.
  const std::string& reason(std::int64_t reason_bits, std::size_t model) const {
    return reasons_[reason_bits >> (kReasonBits * model) & 63];
  }
  const std::map<std::int64_t, RecordedPlayer>& players() const { return players_; }
  const RecordedPlayer& player(std::int64_t id) const;

  /// The player whom the bullet was meant for, or 0.
  std::int64_t target(std::int64_t bullet) const { return victim(bullet, kMaxModels); }
  /// The player whom that model hit with the bullet, or else its target.
  std::int64_t victim(std::int64_t bullet, std::size_t model) const;
  /// The bullet with all its verdicts, and its diagram if it has one.
  BulletReport bullet(std::int64_t id) const;

 private:
  static constexpr std::string_view kKeepTheLog =
      "; copy it again once its host has stopped, with the -wal file if there is one";

  MatchFile() = default;
  void connect(const std::filesystem::path& path);
  void read_heading();

  std::string name_;
  std::unique_ptr<SQLite::Database> database_;
  int version_ = 0;
  bool finished_ = false;
  std::optional<std::string> first_gap_;  ///< its cause
  bool lacks_log_ = false;                ///< it was written through a write-ahead log, which is not here
  int tick_hz_ = 0;
  std::vector<std::string> models_;
  std::array<std::string, 1 << kReasonBits> reasons_;
  std::map<std::int64_t, RecordedPlayer> players_;
};

}  // namespace blueline
