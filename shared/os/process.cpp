#include "shared/os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

namespace blueline {
namespace {

constexpr std::size_t kMaxLineBytes = 1 << 14;

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t stop_signalled = 0;

}  // namespace

double steady_now_s() {
  timespec now{};
  clock_gettime(CLOCK_BOOTTIME, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void sleep_until(double steady_s) {
  std::this_thread::sleep_for(std::chrono::duration<double>(steady_s - steady_now_s()));
}

bool has_display() {
  const auto set = [](const char* name) { return std::getenv(name) != nullptr && *std::getenv(name) != '\0'; };
  return set("DISPLAY") || set("WAYLAND_DISPLAY");
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

double peak_memory_mb() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

void catch_stop_signals() {
  for (const int stop : {SIGINT, SIGTERM, SIGHUP}) {
    const bool was_ignored = std::signal(stop, [](int) { stop_signalled = 1; }) == SIG_IGN;
    if (was_ignored && stop == SIGHUP) std::signal(stop, SIG_IGN);  // under nohup
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGTTIN, SIG_IGN);  // reading the terminal must not suspend a host in the background
}

bool stop_requested() { return stop_signalled != 0; }

LineInput::LineInput() : ended_(fcntl(STDIN_FILENO, F_GETFD) < 0) {}

std::vector<std::string> LineInput::poll() {
  std::vector<std::string> lines;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (ended_ || ::poll(&input, 1, 0) <= 0) return lines;
  std::array<char, 1024> buffer{};
  const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count < 0) return lines;
  ended_ = count == 0;
  for (const char c : ended_ ? std::string_view("\n") : std::string_view(buffer.data(), count)) {
    if (c == '\n') {
      lines.push_back(std::exchange(unfinished_, {}));
    } else if (unfinished_.size() < kMaxLineBytes) {
      unfinished_ += c;
    }
  }
  return lines;
}

}  // namespace blueline
