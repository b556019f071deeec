#include "shared/record/match_file.hpp"

#include <fstream>

namespace blueline {
namespace {

constexpr int kVersion = 1;

/// Reads SQLite's header directly, since opening a stranger's database could make SQLite recover, and so change, it.
Result<> check_header(const std::filesystem::path& path, const std::string& name) {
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
  return {};
}

}  // namespace

Result<MatchFile> MatchFile::open(const std::filesystem::path& path) {
  constexpr int kWaitForWriterMs = 5000;
  MatchFile file;
  file.name_ = printable(path.string());
  return check_header(path, file.name_).and_then([&] {
    return file.reading([&] {
      file.database_ = std::make_unique<SQLite::Database>(std::filesystem::absolute(path).string(),
                                                          SQLite::OPEN_READONLY, kWaitForWriterMs);
      file.read_heading();
      return std::move(file);
    });
  });
}

void MatchFile::read_heading() {
  database_->exec("PRAGMA trusted_schema = OFF; PRAGMA query_only = ON");
  // A view in a table's place could run for ever.
  if (database_->execAndGet("SELECT count(*) FROM sqlite_schema WHERE type = 'view' AND name != 'verdicts'").getInt() >
      0)
    throw SQLite::Exception("it has a strange view");
  if (SQLite::Statement host = query("SELECT tick_hz FROM host"); host.executeStep())
    tick_hz_ = host.getColumn(0).getInt();
  for (SQLite::Statement row = query("SELECT name FROM models ORDER BY id"); row.executeStep();)
    models_.push_back(printable(row.getColumn(0).getString()));
  if (tick_hz_ < 1 || tick_hz_ > 1000 || models_.empty() || models_.size() > kMaxModels)
    throw SQLite::Exception("it holds no match");
  for (SQLite::Statement row = query("SELECT id, name FROM reasons"); row.executeStep();)
    reasons_.at(row.getColumn(0).getUInt()) = printable(row.getColumn(1).getString());
  for (SQLite::Statement row = query("SELECT id, tick, seat, name, kind = 'person' FROM players"); row.executeStep();) {
    players_[row.getColumn(0).getInt64()] = {row.getColumn(1).getInt64(),
                                             static_cast<Seat>(row.getColumn(2).getUInt() % kMaxPlayers),
                                             printable(row.getColumn(3).getString()), row.getColumn(4).getInt() != 0};
  }
}

const RecordedPlayer& MatchFile::player(std::int64_t id) const {
  static const RecordedPlayer nobody{.name = "someone"};
  const auto found = players_.find(id);
  return found == players_.end() ? nobody : found->second;
}

BulletReport MatchFile::bullet(std::int64_t id) const {
  SQLite::Statement row = query(
      "SELECT tick, shooter, target, weapon, active_model, seen, moot, killed, hit_bits, cover_bits, reason_bits, "
      "floats "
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
                      .moot = number(6) != 0,
                      .killed = number(7) != 0};
  for (std::size_t model = 0; model < models_.size(); ++model) {
    const bool hit = (number(8) >> model & 1) != 0;
    report.verdicts.push_back({reason_called(reason(number(10), model)),
                               hit ? std::optional(Hit{report.target.value_or(0)}) : std::nullopt,
                               (number(9) >> model & 1) != 0});
  }
  if (!row.isColumnNull(11) && !decode_diagram(row.getColumn(11).getString(), report))
    throw SQLite::Exception("a diagram is garbled");
  return report;
}

}  // namespace blueline
