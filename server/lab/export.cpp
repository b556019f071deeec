#include <charconv>
#include <cstring>
#include <set>

#include "server/lab/report.hpp"
#include "shared/os/process.hpp"
#include "shared/record/match_file.hpp"

namespace blueline {
namespace {

constexpr int kBatchBullets = 2000;

/// Spells values and lines in one of the formats.
class LineWriter {
 public:
  LineWriter(ExportFormat format, std::vector<std::string> headings, std::FILE* out)
      : csv_(format == ExportFormat::csv), out_(out) {
    for (std::size_t i = 0; i < headings.size(); ++i) {
      if (csv_) buffer_ += (i > 0 ? "," : "") + quoted(headings[i]);
      leads_.push_back(csv_ ? std::string(i > 0 ? "," : "")
                            : fmt::format("{}{}:", i > 0 ? ',' : '{', quoted(headings[i])));
    }
    if (csv_) buffer_ += '\n';
  }

  /// Text as a value. In CSV, an apostrophe keeps a spreadsheet from taking it for a formula.
  std::string quoted(const std::string& text) const {
    if (!csv_) return nlohmann::json(text).dump();
    std::string result = text.find_first_of("=+-@") == text.find_first_not_of(' ') && !text.empty() ? "\"'" : "\"";
    for (const char c : text) result.append(c == '"' ? 2 : 1, c);
    return result + '"';
  }

  void put(std::string_view value) {
    buffer_ += leads_[column_];
    buffer_ += value;
    if (++column_ < leads_.size()) return;
    buffer_ += csv_ ? "\n" : "}\n";
    column_ = 0;
  }
  void put(std::int64_t number) {
    const fmt::format_int digits(number);
    put({digits.data(), digits.size()});
  }
  void put(const SQLite::Column& column) {
    if (column.isInteger()) return put(column.getInt64());
    if (!column.isFloat() || !(std::abs(column.getDouble()) < 1e9)) return put(csv_ ? "" : "null");
    std::array<char, 32> text{};
    put({text.data(),
         std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(column.getDouble())).ptr});
  }

  void flush() {
    std::fwrite(buffer_.data(), 1, buffer_.size(), out_);
    buffer_.clear();
  }

 private:
  bool csv_;
  std::FILE* out_;
  std::vector<std::string> leads_;
  std::size_t column_ = 0;
  std::string buffer_;
};

void write_bullets(const MatchFile& file, ExportFormat format, std::FILE* out) {
  const std::vector<std::string> numbers{"id",       "tick", "place", "ping_ms", "lag_ms",
                                         "range_wu", "seen", "moot",  "killed"};
  std::vector<std::string> headings = numbers;
  headings.insert(headings.end(), {"shooter", "by_person", "target", "weapon", "active_model"});
  for (const std::string& model : file.models())
    headings.insert(headings.end(), {model + "_hit", model + "_behind_cover", model + "_reason"});
  // Later columns follow the first ones, which keep their places.
  const std::vector<std::string> later_numbers{"lost_trade", "target_ping_ms", "clamped", "rules",
                                               "trial",      "pair",           "round"};
  headings.insert(headings.end(), later_numbers.begin(), later_numbers.end());
  headings.insert(headings.end(), {"side", "shooter_pseudonym", "target_pseudonym"});
  for (const std::string& model : file.models())
    headings.insert(headings.end(), {model + "_wronged", model + "_victim"});
  LineWriter writer(format, headings, out);

  // Every text is one of a few, so each is spelt once.
  std::unordered_map<const std::string*, std::string> spelt;
  std::set<std::string, std::less<>> words;
  const auto put_text = [&](const std::string& text) {
    const auto [entry, fresh] = spelt.try_emplace(&text);
    writer.put(fresh ? entry->second = writer.quoted(text) : entry->second);
  };
  SQLite::Statement row = file.query(fmt::format(
      "SELECT {}, {}, shooter, target, weapon, active_model, hit_bits, cover_bits, reason_bits, side, seen, moot, "
      "EXISTS (SELECT 1 FROM other_victims WHERE bullet = id) FROM bullets WHERE id > ? ORDER BY id LIMIT {}",
      listed(numbers), listed(later_numbers), kBatchBullets));
  const auto first_extra = static_cast<int>(numbers.size() + later_numbers.size());
  const auto extra = [&](int column) { return row.getColumn(first_extra + column); };
  const RecordedPlayer nobody;
  const auto put_row = [&] {
    int column = 0;
    for (; column < std::ssize(numbers); ++column) writer.put(row.getColumn(column));
    const RecordedPlayer& shooter = file.player(extra(0).getInt64());
    const RecordedPlayer& target = extra(1).isNull() ? nobody : file.player(extra(1).getInt64());
    put_text(shooter.name);
    writer.put(shooter.is_person ? 1 : 0);
    put_text(target.name);
    put_text(*words.insert(printable(extra(2).getText())).first);
    put_text(file.models()[extra(3).getUInt() % file.models().size()]);
    const std::int64_t hits = extra(4).getInt64();
    const std::int64_t covers = extra(5).getInt64();
    const std::int64_t reasons = extra(6).getInt64();
    for (std::size_t model = 0; model < file.models().size(); ++model) {
      writer.put(hits >> model & 1);
      writer.put(covers >> model & 1);
      put_text(file.reason(reasons, model));
    }
    for (; column < first_extra; ++column) writer.put(row.getColumn(column));
    put_text(*words.insert(printable(extra(7).getText())).first);
    put_text(shooter.pseudonym);
    put_text(target.pseudonym);
    const bool seen = extra(8).getInt() != 0;
    const bool counts = extra(9).getInt() == 0;
    const bool hit_others = extra(10).getInt() != 0;
    for (std::size_t model = 0; model < file.models().size(); ++model) {
      const bool hit = (hits >> model & 1) != 0;
      writer.put(counts && (hit != seen || (covers >> model & 1) != 0) ? 1 : 0);
      const RecordedPlayer& victim = hit_others ? file.player(file.victim(row.getColumn(0).getInt64(), model)) : target;
      put_text(hit ? victim.name : nobody.name);
    }
  };
  // No query is open while the output is written, since a reader that waits there would keep a host from finishing
  // the file.
  std::int64_t last_id = 0;
  for (int rows = kBatchBullets; rows == kBatchBullets && std::ferror(out) == 0;) {
    row.bind(1, last_id);
    for (rows = 0; row.executeStep(); ++rows) {
      last_id = row.getColumn(0).getInt64();
      put_row();
    }
    row.reset();
    writer.flush();
  }
}

}  // namespace

Result<> export_bullets(const std::string& path, ExportFormat format, std::FILE* out) {
  Result<> written = MatchFile::open(path).and_then([&](const MatchFile& file) {
    if (const std::optional<std::string> caveat = file.caveat()) print_error_line(*caveat);
    return file.reading([&] { write_bullets(file, format, out); });
  });
  if (std::fflush(out) != 0 || std::ferror(out) != 0) return fail("cannot write the export: {}", std::strerror(errno));
  return written;
}

}  // namespace blueline
