#include <windows.h>

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "shared/os/line_input.hpp"
#include "shared/os/text_windows.hpp"

namespace blueline {
namespace {

/// Waits for some text. A console gives UTF-16; a pipe or a file is taken to hold UTF-8.
std::optional<std::string> read_from(HANDLE input) {
  DWORD count = 0;
  if (DWORD mode = 0; GetConsoleMode(input, &mode) != 0) {
    std::array<wchar_t, 1024> wide{};
    if (ReadConsoleW(input, wide.data(), wide.size(), &count, nullptr) == 0) return std::nullopt;
    return from_wide({wide.data(), count});
  }
  std::array<char, 1024> bytes{};
  if (ReadFile(input, bytes.data(), bytes.size(), &count, nullptr) == 0 || count == 0) return std::nullopt;
  return std::string(bytes.data(), count);
}

/// A click in a console starts a selection, which holds up whoever writes there, and so the host's tick. Selecting
/// stays in the window's menu.
void stop_quick_edit(HANDLE input) {
  static DWORD mode = 0;
  if (GetConsoleMode(input, &mode) == 0) return;
  SetConsoleMode(input, (mode | ENABLE_EXTENDED_FLAGS) & ~ENABLE_QUICK_EDIT_MODE);
  std::atexit([] { SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), mode | ENABLE_EXTENDED_FLAGS); });
}

}  // namespace

/// Windows cannot say whether a console has a whole line, so a thread waits for each piece and hands it over.
struct LineInput::Source {
  std::mutex mutex;
  std::condition_variable taken;
  std::string piece;
  bool ended = false;
};

LineInput::LineInput() : source_(std::make_shared<Source>()) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  stop_quick_edit(input);
  std::thread([source = source_, input] {
    while (true) {
      const std::optional<std::string> piece = read_from(input);
      std::unique_lock lock(source->mutex);
      source->taken.wait(lock, [&] { return source->piece.empty(); });
      source->piece = piece.value_or("");
      source->ended = !piece;
      if (!piece) return;
    }
  }).detach();
}

std::optional<std::string> LineInput::read_some() {
  const std::scoped_lock lock(source_->mutex);
  if (source_->ended) return std::nullopt;
  source_->taken.notify_one();
  return std::exchange(source_->piece, {});
}

}  // namespace blueline
