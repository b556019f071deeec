#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>
#include <variant>

#include "shared/record/blobs.hpp"

namespace blueline {

struct Blob {
  std::string bytes;
};

/// A blob that the writer makes, on its own thread.
using LaterBlob = std::function<std::string()>;

/// One value of a row.
struct Cell {
  Cell() = default;
  Cell(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
  Cell(std::floating_point auto number) : value(static_cast<double>(number)) {}
  Cell(std::string_view text) : value(std::string(text)) {}
  Cell(std::string text) : value(std::move(text)) {}
  Cell(Blob blob) : value(std::move(blob)) {}
  Cell(LaterBlob blob) : value(std::move(blob)) {}

  std::variant<std::monostate, std::int64_t, double, std::string, Blob, LaterBlob> value;
};

/// A value for each of the table's columns.
struct Row {
  std::string_view table;
  std::vector<Cell> cells;
};

inline constexpr std::uintmax_t kMinFreeBytes = 1'000'000'000;

/// Writes a match file on a thread of its own, so that the disk never delays a tick. It finishes when destroyed.
class MatchWriter {
 public:
  /// The file must not exist, or be empty. It asks for a pause while the disk has less than `min_free_bytes`.
  explicit MatchWriter(std::filesystem::path path, std::uintmax_t min_free_bytes = kMinFreeBytes);

  /// Queues the rows of this many ticks, which are written together.
  void commit(std::vector<Row> rows, std::size_t ticks);
  /// Writes what is queued and closes the file. False if a reader has kept a part of it in the write-ahead log.
  bool finish();
  /// For a game in virtual time, which would outrun any disk.
  void wait_until_written();
  /// Why nothing more should be committed for now, if so. What has been is still written.
  std::optional<std::string> hindrance() const;
  /// Why writing has stopped for good, if it has.
  std::optional<std::string> failure() const;

 private:
  void run(const std::stop_token& stop);
  void stop_with(const std::string& cause);
  void look_at_disk();

  std::filesystem::path path_;
  std::uintmax_t min_free_bytes_;
  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<Row> queue_;
  std::size_t queued_ticks_ = 0;
  bool disk_is_full_ = false;
  bool writing_ = true;  ///< at first, the tables
  bool left_log_ = false;
  std::optional<std::string> failure_;
  std::jthread thread_;
};

}  // namespace blueline
