#pragma once

#include <string>
#include <vector>

namespace blueline {

/// Seconds on a clock that is never set, and that runs on while the machine sleeps.
double steady_now_s();
void sleep_until(double steady_s);

/// Whether this process was given a desktop to open windows on.
bool has_display();

bool errors_go_to_terminal();

/// The most memory that this process has had resident.
double peak_memory_mb();

/// From now on an interrupt, a hang-up or a request to terminate only makes `stop_requested` true.
void catch_stop_signals();
bool stop_requested();

/// Standard input, read without waiting. It may be a terminal, a pipe, a file or closed.
class LineInput {
 public:
  LineInput();

  /// The lines completed since the last call.
  std::vector<std::string> poll();

 private:
  std::string unfinished_;
  bool ended_;
};

}  // namespace blueline
