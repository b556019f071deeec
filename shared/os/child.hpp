#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "shared/core/result.hpp"

namespace blueline {

/// Another program, with no window or terminal, which is stopped with this object unless it is let go.
class Child {
 public:
  struct Launch {
    std::vector<std::string> command;
    /// Name and value. Unlike arguments, these are hidden from other users.
    std::vector<std::pair<std::string, std::string>> variables;
    std::filesystem::path log;  ///< gets its output; it must exist
    /// Written to its standard input to stop it in good order, since Windows has no signal for that.
    std::string stop_line;
  };

  static Result<Child> start(Launch launch);

  Child(Child&&) noexcept;
  Child& operator=(Child&&) noexcept;
  ~Child();

  bool running();
  /// Writes a line to its standard input.
  void tell(const std::string& line);
  /// Leaves it running, and gives its process id.
  int let_go();

 private:
  struct State;
  explicit Child(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace blueline
