#include "shared/record/match_file.hpp"

#include <sqlite3.h>

#include <fstream>

#include "shared/core/assets.hpp"

namespace blueline {
namespace {

constexpr int kVersion = 2;

struct Header {
  int version = 0;
  bool uses_log = false;  ///< a host turns the write-ahead log off as the last thing that it does
};

/// SQLite's URI for a file that nobody is writing. It then makes no files beside it, as it could not in a read-only
/// folder.
std::string unchanging_uri(const std::filesystem::path& path) {
  const std::string plain = path.generic_string();
  std::string uri = plain.starts_with('/') ? "file://" : "file:///";
  for (const char c : plain)
    uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:02x}", int{c}) : std::string(1, c);
  return uri + "?immutable=1";
}

/// Reads SQLite's header directly, since opening a stranger's database could make SQLite recover, and so change, it.
Result<Header> read_header(const std::filesystem::path& path, const std::string& name) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return fail("cannot read {}: {}", name, error.message());
  std::string header(100, '\0');
  std::ifstream(path, std::ios::binary).read(header.data(), std::ssize(header));
  const auto number = [&](std::size_t at, int bytes) {
    std::uintmax_t value = 0;
    for (const unsigned char byte : header.substr(at, bytes)) value = value << 8 | byte;
    return value;
  };
  if (!header.starts_with("SQLite format 3") || header.substr(68, 4) != "BLNE")
    return fail("{} is not a Blueline match file", name);
  if (number(60, 4) > kVersion)
    return fail("{} is a match file of version {}, and this Blueline reads up to version {}; update Blueline", name,
                number(60, 4), kVersion);
  if (size < number(16, 2) * number(28, 4) && !std::filesystem::exists(path.string() + "-wal", error))
    return fail("{} is cut short; copy it again, once its host has stopped", name);
  return Header{static_cast<int>(number(60, 4)), number(18, 1) == 2};
}

}  // namespace

Result<MatchFile> MatchFile::open(const std::filesystem::path& path) {
  MatchFile file;
  file.name_ = printable(path.string());
  return read_header(path, file.name_).and_then([&](const Header& header) {
    file.version_ = header.version;
    file.finished_ = !header.uses_log;
    return file.reading([&] {
      // SQLite looks for the log beside the file that a link leads to.
      file.connect(std::filesystem::canonical(path));
      file.read_heading();
      return std::move(file);
    });
  });
}

void MatchFile::connect(const std::filesystem::path& path) {
  constexpr int kWaitForWriterMs = 5000;
  const auto has_beside = [&](const char* suffix) { return std::filesystem::exists(path.string() + suffix); };
  lacks_log_ = !finished_ && !has_beside("-wal");
  if (lacks_log_) {
    database_ = std::make_unique<SQLite::Database>(unchanging_uri(path), SQLite::OPEN_READONLY | SQLite::OPEN_URI);
  } else if (!finished_ && !has_beside("-shm")) {
    // A log without its index has no writer. Without locks, the index is built in memory and needs no room beside it.
    const std::string unlocked = sqlite3_vfs_find(nullptr)->zName + std::string("-none");
    database_ = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READONLY, 0, unlocked);
    sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    database_->exec("PRAGMA locking_mode = EXCLUSIVE");
  } else {
    database_ = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READONLY, kWaitForWriterMs);
  }
}

std::optional<std::string> MatchFile::caveat() const {
  if (finished_ && first_gap_) return fmt::format("{} is not whole: recording paused while {}", name_, *first_gap_);
  if (finished_) return std::nullopt;
  if (lacks_log_)
    return fmt::format("{} is not whole: it was copied before its host had finished it{}", name_, kKeepTheLog);
  return name_ + " is not whole: its host is still recording, or was killed";
}

void MatchFile::read_heading() {
  database_->exec("PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY");
  // A view in a table's place could run for ever.
  if (database_->execAndGet("SELECT count(*) FROM sqlite_schema WHERE type = 'view' AND name != 'verdicts'").getInt() >
      0)
    throw SQLite::Exception("it has a strange view");
  if (version_ < 2) database_->exec(std::string(*find_asset(game_assets(), "record", "from-1")));
  database_->exec("PRAGMA query_only = ON");
  if (SQLite::Statement host = query("SELECT * FROM host"); host.executeStep()) {
    tick_hz_ = host.getColumn("tick_hz").getInt();
    if (version_ >= 2) finished_ = host.getColumn("finished").getInt() != 0;
  }
  if (SQLite::Statement gap = query("SELECT cause FROM gaps"); gap.executeStep())
    first_gap_ = printable(gap.getColumn(0).getString());
  for (SQLite::Statement row = query("SELECT name FROM models ORDER BY id"); row.executeStep();)
    models_.push_back(printable(row.getColumn(0).getString()));
  if (tick_hz_ < 1 || tick_hz_ > 1000 || models_.empty() || models_.size() > kMaxModels)
    throw SQLite::Exception("it holds no match");
  for (SQLite::Statement row = query("SELECT id, name FROM reasons"); row.executeStep();)
    reasons_.at(row.getColumn(0).getUInt()) = printable(row.getColumn(1).getString());
  for (SQLite::Statement row = query("SELECT id, tick, seat, name, kind = 'person', pseudonym FROM players");
       row.executeStep();) {
    players_[row.getColumn(0).getInt64()] = {row.getColumn(1).getInt64(),
                                             static_cast<Seat>(row.getColumn(2).getUInt() % kMaxPlayers),
                                             printable(row.getColumn(3).getString()), row.getColumn(4).getInt() != 0,
                                             printable(row.getColumn(5).getString())};
  }
}

const RecordedPlayer& MatchFile::player(std::int64_t id) const {
  static const RecordedPlayer nobody{.name = "someone"};
  const auto found = players_.find(id);
  return found == players_.end() ? nobody : found->second;
}

std::int64_t MatchFile::victim(std::int64_t bullet, std::size_t model) const {
  SQLite::Statement row = query(
      "SELECT ifnull((SELECT victim FROM other_victims WHERE bullet = id AND model = ?), target) FROM bullets WHERE id "
      "= ?");
  row.bind(1, static_cast<int>(model));
  row.bind(2, bullet);
  return row.executeStep() ? row.getColumn(0).getInt64() : 0;
}

BulletReport MatchFile::bullet(std::int64_t id) const {
  SQLite::Statement row = query(
      "SELECT tick, shooter, target, weapon, active_model, seen, moot, killed, hit_bits, cover_bits, reason_bits, "
      "floats, lost_trade, head_bits "
      "FROM bullets LEFT JOIN diagrams ON bullet = id WHERE id = ?");
  row.bind(1, id);
  if (!row.executeStep()) throw SQLite::Exception("a bullet is missing");
  const auto number = [&](int column) { return row.getColumn(column).getInt64(); };
  BulletReport report{.shooter = player(number(1)).seat,
                      .target = row.isColumnNull(2) ? std::nullopt : std::optional(player(number(2)).seat),
                      .weapon = static_cast<WeaponId>(weapon_called(row.getColumn(3).getString()) % kWeaponCount),
                      .fired = number(0),
                      .active_model = static_cast<int>(static_cast<std::size_t>(number(4)) % models_.size()),
                      .seen = number(5) != 0,
                      .moot = number(6) != 0 && number(12) == 0,
                      .lost_trade = number(12) != 0,
                      .killed = number(7) != 0};
  for (std::size_t model = 0; model < models_.size(); ++model) {
    const bool hit = (number(8) >> model & 1) != 0;
    const Part part = (number(13) >> model & 1) != 0 ? Part::head : Part::body;
    report.verdicts.push_back(
        {reason_called(reason(number(10), model)),
         hit ? std::optional(Hit{.seat = player(victim(id, model)).seat, .part = part}) : std::nullopt,
         (number(9) >> model & 1) != 0});
  }
  if (!row.isColumnNull(11) && !decode_diagram(row.getColumn(11).getString(), report))
    throw SQLite::Exception("a diagram is garbled");
  return report;
}

}  // namespace blueline
