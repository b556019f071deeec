#include <charconv>
#include <cstring>
#include <set>

#include "server/lab/report.hpp"
#include "shared/record/match_file.hpp"

namespace blueline {
namespace {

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
    if (buffer_.size() > 1 << 16) flush();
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
  LineWriter writer(format, headings, out);

  // Every text is one of a few, so each is spelt once.
  std::unordered_map<const std::string*, std::string> spelt;
  std::set<std::string, std::less<>> weapons;
  const auto put_text = [&](const std::string& text) {
    const auto [entry, fresh] = spelt.try_emplace(&text);
    writer.put(fresh ? entry->second = writer.quoted(text) : entry->second);
  };
  const std::string nobody;
  SQLite::Statement row = file.query(
      fmt::format("SELECT {}, shooter, target, weapon, active_model, hit_bits, cover_bits, reason_bits FROM bullets",
                  listed(numbers)));
  const auto extra = [&](int column) { return row.getColumn(static_cast<int>(numbers.size()) + column); };
  while (row.executeStep()) {
    for (int column = 0; column < std::ssize(numbers); ++column) writer.put(row.getColumn(column));
    const RecordedPlayer& shooter = file.player(extra(0).getInt64());
    put_text(shooter.name);
    writer.put(shooter.is_person ? 1 : 0);
    put_text(extra(1).isNull() ? nobody : file.player(extra(1).getInt64()).name);
    put_text(*weapons.insert(printable(extra(2).getText())).first);
    put_text(file.models()[extra(3).getUInt() % file.models().size()]);
    const std::array bits{extra(4).getInt64(), extra(5).getInt64(), extra(6).getInt64()};
    for (std::size_t model = 0; model < file.models().size(); ++model) {
      writer.put(bits[0] >> model & 1);
      writer.put(bits[1] >> model & 1);
      put_text(file.reason(bits[2], model));
    }
  }
  writer.flush();
}

}  // namespace

Result<> export_bullets(const std::string& path, ExportFormat format, std::FILE* out) {
  Result<> written = MatchFile::open(path).and_then(
      [&](const MatchFile& file) { return file.reading([&] { write_bullets(file, format, out); }); });
  if (std::fflush(out) != 0 || std::ferror(out) != 0) return fail("cannot write the export: {}", std::strerror(errno));
  return written;
}

}  // namespace blueline
