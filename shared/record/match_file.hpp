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
};

/// A match file, open for reading. Its functions throw SQLite::Exception where it is damaged; see `reading`.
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
      return fail("{} is damaged, cut short or from a newer Blueline ({})", name_, printable(error.what()));
    }
  }

  SQLite::Statement query(const std::string& sql) const { return {*database_, sql}; }

  const std::string& name() const { return name_; }
  int tick_hz() const { return tick_hz_; }
  const std::vector<std::string>& models() const { return models_; }
  /// The name of a reason's code.
  const std::string& reason(std::int64_t reason_bits, std::size_t model) const {
    return reasons_[reason_bits >> (kReasonBits * model) & 63];
  }
  const std::map<std::int64_t, RecordedPlayer>& players() const { return players_; }
  const RecordedPlayer& player(std::int64_t id) const;

  /// The bullet with all its verdicts, and its diagram if it has one.
  BulletReport bullet(std::int64_t id) const;

 private:
  MatchFile() = default;
  void read_heading();

  std::string name_;
  std::unique_ptr<SQLite::Database> database_;
  int tick_hz_ = 0;
  std::vector<std::string> models_;
  std::array<std::string, 1 << kReasonBits> reasons_;
  std::map<std::int64_t, RecordedPlayer> players_;
};

}  // namespace blueline
