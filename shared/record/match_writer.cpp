#include "shared/record/match_writer.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/ranges.h>

#include "shared/core/assets.hpp"
#include "shared/core/overloaded.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

/// About a minute of play.
constexpr std::size_t kMaxQueuedTicks = 4000;
constexpr auto kLookAtFullDiskEvery = std::chrono::milliseconds(500);

class Inserter {
 public:
  explicit Inserter(SQLite::Database& database) : database_(database) {}

  void insert(Row& row) {
    auto known = statements_.find(row.table);
    if (known == statements_.end()) {
      const std::vector marks(row.cells.size(), '?');
      known = statements_
                  .try_emplace(row.table, database_,
                               fmt::format("INSERT INTO {} VALUES ({})", row.table, fmt::join(marks, ",")))
                  .first;
    }
    SQLite::Statement& statement = known->second;
    for (int column = 1; Cell & cell : row.cells) {
      const auto bind_bytes = [&](const std::string& bytes) {
        statement.bind(column, bytes.data(), static_cast<int>(bytes.size()));
      };
      std::visit(
          Overloaded{[&](std::monostate) { statement.bind(column); }, [&](Blob& blob) { bind_bytes(blob.bytes); },
                     [&](LaterBlob& make) { bind_bytes(make()); }, [&](auto& plain) { statement.bind(column, plain); }},
          cell.value);
      ++column;
    }
    statement.exec();
    statement.reset();
  }

 private:
  SQLite::Database& database_;
  std::map<std::string_view, SQLite::Statement> statements_;
};

}  // namespace

MatchWriter::MatchWriter(std::filesystem::path path, std::uintmax_t min_free_bytes)
    : path_(std::move(path)),
      min_free_bytes_(min_free_bytes),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void MatchWriter::commit(std::vector<Row> rows, std::size_t ticks) {
  const std::scoped_lock lock(mutex_);
  if (failure_) return;
  std::ranges::move(rows, std::back_inserter(queue_));
  queued_ticks_ += ticks;
  wake_.notify_all();
}

bool MatchWriter::finish() {
  thread_.request_stop();
  if (thread_.joinable()) thread_.join();
  return !left_log_;
}

void MatchWriter::wait_until_written() {
  std::unique_lock lock(mutex_);
  wake_.wait(lock, [this] { return failure_ || (queue_.empty() && !writing_); });
}

std::optional<std::string> MatchWriter::hindrance() const {
  const std::scoped_lock lock(mutex_);
  if (disk_is_full_) return "the disk has less than 1 GB free";
  if (queued_ticks_ >= kMaxQueuedTicks) return "the disk cannot keep up";
  return std::nullopt;
}

void MatchWriter::look_at_disk() {
  const std::uintmax_t free_bytes = std::filesystem::space(path_).available;
  const std::scoped_lock lock(mutex_);
  // It takes a tenth more to go on, so that a disk at the limit does not stop and start the recording.
  disk_is_full_ = (disk_is_full_ ? free_bytes - free_bytes / 11 : free_bytes) < min_free_bytes_;
}

std::optional<std::string> MatchWriter::failure() const {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

void MatchWriter::stop_with(const std::string& cause) {
  const std::scoped_lock lock(mutex_);
  failure_ = cause;
  wake_.notify_all();
}

// With a write-ahead log no reader can hold up a commit. It is folded in after each one, so that the one file is the
// whole record.
void MatchWriter::run(const std::stop_token& stop) try {
  constexpr int kWaitForReadersMs = 1000;
  if (const Result<> made = write_file(path_, "", IfExists::refuse, Readers::owner); !made && !read_file(path_, 0))
    return stop_with(made.error());
  SQLite::Database database(std::filesystem::absolute(path_).string(), SQLite::OPEN_READWRITE, kWaitForReadersMs);
  database.exec(
      fmt::format("PRAGMA cache_size = -512; BEGIN; {} COMMIT;", *find_asset(game_assets(), "record", "schema")));
  database.exec("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 1; PRAGMA synchronous = NORMAL");
  Inserter inserter(database);
  while (true) {
    look_at_disk();
    std::unique_lock lock(mutex_);
    writing_ = false;
    wake_.notify_all();
    wake_.wait_for(lock, stop, disk_is_full_ ? kLookAtFullDiskEvery : std::chrono::hours(1),
                   [this] { return !queue_.empty(); });
    if (queue_.empty() && stop.stop_requested()) break;
    std::vector<Row> rows = std::exchange(queue_, {});
    queued_ticks_ = 0;
    writing_ = true;
    lock.unlock();

    SQLite::Transaction transaction(database);
    for (Row& row : rows) inserter.insert(row);
    transaction.commit();
  }
  // This is the last change, so a copy that has it has all. A reader in the middle of a query holds it in the log.
  database.exec("UPDATE host SET finished = 1");
  left_log_ = database.execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0;
  // Other programs can then open it in a read-only folder. This fails, harmlessly, while someone has it open.
  database.tryExec("PRAGMA journal_mode = DELETE");
} catch (const std::exception& error) {
  stop_with(error.what());
}

}  // namespace blueline
