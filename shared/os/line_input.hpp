#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace blueline {

/// Standard input, read without waiting. It may be a terminal, a pipe, a file or closed.
class LineInput {
 public:
  /// Make it before any file is opened: if standard input is closed, that file would take its place.
  LineInput();

  /// The lines completed since the last call.
  std::vector<std::string> poll();

 private:
  /// The platform's part: what has come, which may be nothing yet; none once the input has ended.
  std::optional<std::string> read_some();

  struct Source;
  std::shared_ptr<Source> source_;  ///< null once the input has ended
  std::string unfinished_;
};

}  // namespace blueline
