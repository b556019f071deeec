#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include "shared/os/line_input.hpp"

namespace blueline {

struct LineInput::Source {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  std::array<char, 1024> buffer{};
};

LineInput::LineInput() : source_(fcntl(STDIN_FILENO, F_GETFD) < 0 ? nullptr : std::make_shared<Source>()) {}

std::optional<std::string> LineInput::read_some() {
  if (::poll(&source_->input, 1, 0) <= 0) return "";
  const ssize_t count = read(STDIN_FILENO, source_->buffer.data(), source_->buffer.size());
  if (count == 0) return std::nullopt;
  return std::string(source_->buffer.data(), std::max<ssize_t>(count, 0));
}

}  // namespace blueline
