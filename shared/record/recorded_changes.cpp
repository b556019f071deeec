#include "shared/record/recorded_changes.hpp"

#include "shared/core/compression.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {
namespace {

/// The value, for use within MatchFile::reading.
template <class T>
T must(Result<T> result) {
  if (!result) throw SQLite::Exception(result.error());
  return std::move(*result);
}

}  // namespace

RecordedRules::RecordedRules(const MatchFile& file) {
  const RuleBook book(file.models());
  for (SQLite::Statement row = file.query("SELECT id, tick, preset, paused, toml FROM rules ORDER BY id");
       row.executeStep();) {
    const Preset preset = must(parse_preset(book, "rules", row.getColumn("toml").getString()));
    Rules rules = apply_preset(book, preset, book.defaults());
    rules.tick_hz = file.tick_hz();
    rules.paused = row.getColumn("paused").getInt() != 0;
    const Tick from = row.getColumn("tick").getInt64();
    const std::int64_t id = row.getColumn("id").getInt64();
    editions_[id] = {from, printable(row.getColumn("preset").getString()), std::make_shared<Rules>(rules)};
    ids_[from] = id;
  }
  if (ids_.empty()) throw SQLite::Exception("it holds no play");
}

RecordedMaps::RecordedMaps(const MatchFile& file) {
  for (SQLite::Statement row = file.query("SELECT tick, rowid FROM maps"); row.executeStep();)
    rows_[row.getColumn(0).getInt64()] = row.getColumn(1).getInt64();
  if (rows_.empty()) throw SQLite::Exception("it holds no play");
}

const MapPtr& RecordedMaps::at(const MatchFile& file, Tick tick) {
  const std::int64_t wanted = in_force_at(rows_, tick);
  if (built_ && wanted == built_row_) return built_;
  const bool is_plain = file.version() < 2;
  SQLite::Statement row =
      file.query(is_plain ? "SELECT name, text FROM maps WHERE rowid = ?"
                          : "SELECT name, zstd FROM maps JOIN map_texts USING (digest) WHERE maps.rowid = ?");
  row.bind(1, wanted);
  if (!row.executeStep()) throw SQLite::Exception("a map is missing");
  std::optional<std::string> text = row.getColumn(1).getString();
  if (!is_plain) text = decompress(*text, kMaxMapBytes);
  if (!text) throw SQLite::Exception("a map is garbled");
  built_ = must(read_map(printable(row.getColumn(0).getString()), std::move(*text)));
  built_row_ = wanted;
  return built_;
}

std::vector<Tick> RecordedMaps::changes() const {
  std::vector<Tick> ticks;
  ticks.reserve(rows_.size());
  for (const auto& [tick, row] : rows_) ticks.push_back(tick);
  return ticks;
}

}  // namespace blueline
