#include <unistd.h>

#include <csignal>

#include "shared/os/process.hpp"

namespace blueline {
namespace {

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t stop_signalled = 0;

}  // namespace

std::vector<std::string> begin_program(int argc, char** argv) { return {argv + 1, argv + argc}; }

bool has_display() {
  return !environment_variable("DISPLAY").empty() || !environment_variable("WAYLAND_DISPLAY").empty();
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

// A desktop names the launcher that it has used, and sends the output to a log that no player reads.
bool errors_go_unseen() {
  return environment_variable("GIO_LAUNCHED_DESKTOP_FILE_PID") == std::to_string(getpid()) && !errors_go_to_terminal();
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

std::string stop_command(int process_id) { return "kill " + std::to_string(process_id); }

}  // namespace blueline
