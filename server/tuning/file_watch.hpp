#pragma once

#include <filesystem>
#include <optional>

#include "shared/os/files.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {

/// Notices when a rules file has been saved. Editors truncate, rename and write in pieces, so it waits until two polls
/// in a row read the same text, and takes a missing or empty file for one that is still being saved.
class FileWatch {
 public:
  explicit FileWatch(std::filesystem::path path) : path_(std::move(path)), reported_(read()), last_read_(reported_) {}

  const std::filesystem::path& path() const { return path_; }

  /// The new text, once.
  std::optional<std::string> poll() {
    const std::string text = read();
    if (std::exchange(last_read_, text) != text || text == reported_ || text.empty()) return std::nullopt;
    return reported_ = text;
  }

 private:
  std::string read() const { return read_file(path_, kMaxRulesFileBytes).value_or(""); }

  std::filesystem::path path_;
  std::string reported_;
  std::string last_read_;
};

}  // namespace blueline
