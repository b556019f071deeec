#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace blueline {

/// ASCII letters in lower case, whatever the locale.
std::string lower(std::string_view text);

std::string_view trim(std::string_view text);

/// The runs of text between white space.
std::vector<std::string> words(std::string_view text);

/// The whole of `text` as a finite number with a decimal point, whatever the locale.
std::optional<double> parse_number(std::string_view text);

/// The candidate that is the fewest edits from `word`. There must be at least one.
std::string nearest_word(std::string_view word, std::span<const std::string> candidates);

/// "a, b, c"
std::string listed(std::span<const std::string> items);

/// Text that is safe in a log or on screen: control characters and broken UTF-8 become '?'.
/// It is cut to `max_bytes` between characters.
std::string printable(std::string_view text, std::size_t max_bytes = 200);

/// Printable text with only what shows: no marks of direction, nothing of no width, and single plain spaces between
/// words. Two names that look the same for those reasons become the same.
std::string visible(std::string_view text);

}  // namespace blueline
