#include "shared/os/line_input.hpp"

#include <utility>

namespace blueline {

std::vector<std::string> LineInput::poll() {
  constexpr std::size_t kMaxLineBytes = 1 << 14;
  std::vector<std::string> lines;
  if (!source_) return lines;
  const std::optional<std::string> text = read_some();
  if (!text) source_.reset();
  for (const char c : text.value_or("\n")) {
    if (c == '\n') {
      lines.push_back(std::exchange(unfinished_, {}));
    } else if (unfinished_.size() < kMaxLineBytes) {
      unfinished_ += c;
    }
  }
  return lines;
}

}  // namespace blueline
