#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "shared/core/result.hpp"

namespace blueline {

/// The folder that this program is in.
std::filesystem::path program_folder();

/// This machine's name.
std::string machine_name();

/// Another program, which is stopped with this object unless it is let go.
class Child {
 public:
  /// Its output goes to `log`. `variables` are NAME=VALUE, and unlike arguments are hidden from other users.
  static Result<Child> start(std::vector<std::string> command, std::vector<std::string> variables,
                             const std::filesystem::path& log);

  Child(Child&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Child& operator=(Child&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Child();

  bool running();
  /// Leaves it running, and gives its process id.
  int let_go() { return std::exchange(id_, 0); }

 private:
  explicit Child(int id) : id_(id) {}

  int id_;
};

}  // namespace blueline
