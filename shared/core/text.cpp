#include "shared/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <numeric>

namespace blueline {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;
};

/// The printable character that starts `text`; of no bytes if there is none.
Character first_character(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return {byte(0), byte(0) >= 0x20 && byte(0) != 0x7f ? 1U : 0U};
  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length < 2 || length > 4 || length > text.size()) return {};
  char32_t code = byte(0) & (0x7f >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return {};
    code = code << 6 | (byte(i) & 0x3f);
  }
  constexpr char32_t kLowestOfLength[] = {0, 0, 0xa0, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return {code, code >= kLowestOfLength[length] && code <= 0x10ffff && !surrogate ? length : 0};
}

using CodeRange = std::pair<char32_t, char32_t>;
/// Unicode's default ignorable code points.
constexpr CodeRange kInvisible[] = {
    {0xad, 0xad},     {0x34f, 0x34f},   {0x61c, 0x61c},     {0x115f, 0x1160},   {0x17b4, 0x17b5},  {0x180b, 0x180f},
    {0x200b, 0x200f}, {0x202a, 0x202e}, {0x2060, 0x206f},   {0x3164, 0x3164},   {0xfe00, 0xfe0f},  {0xfeff, 0xfeff},
    {0xffa0, 0xffa0}, {0xfff0, 0xfff8}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}};
/// Its other spaces, and Braille's blank.
constexpr CodeRange kBlank[] = {{0xa0, 0xa0},     {0x1680, 0x1680}, {0x2000, 0x200a}, {0x2028, 0x2029},
                                {0x202f, 0x202f}, {0x205f, 0x205f}, {0x2800, 0x2800}, {0x3000, 0x3000}};

bool is_among(char32_t code, std::span<const CodeRange> ranges) {
  return std::ranges::any_of(ranges, [code](CodeRange range) { return code >= range.first && code <= range.second; });
}

}  // namespace

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return result;
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string> words(std::string_view text) {
  std::vector<std::string> result;
  while (!(text = trim(text)).empty()) {
    text.remove_prefix(result.emplace_back(text.substr(0, text.find_first_of(kSpace))).size());
  }
  return result;
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string nearest_word(std::string_view word, std::span<const std::string> candidates) {
  word = word.substr(0, 64);
  return *std::ranges::min_element(candidates, {}, [&](const std::string& c) { return edit_distance(word, c); });
}

std::string listed(std::span<const std::string> items) { return fmt::format("{}", fmt::join(items, ", ")); }

std::string printable(std::string_view text, std::size_t max_bytes) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = first_character(text).bytes;
    const std::string_view character = length > 0 ? text.substr(0, length) : "?";
    if (result.size() + character.size() > max_bytes) break;
    result += character;
    text.remove_prefix(character.size());
  }
  return result;
}

std::string visible(std::string_view text) {
  const std::string whole = printable(text, text.size());
  std::string shown;
  for (text = whole; !text.empty();) {
    const Character character = first_character(text);
    if (!is_among(character.code, kInvisible))
      shown += is_among(character.code, kBlank) ? " " : text.substr(0, character.bytes);
    text.remove_prefix(character.bytes);
  }
  return fmt::to_string(fmt::join(words(shown), " "));
}

}  // namespace blueline
