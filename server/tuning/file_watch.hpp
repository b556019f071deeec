#pragma once

#include <filesystem>
#include <optional>

#include "shared/os/files.hpp"

namespace blueline {

/// Notices when a file has been saved. Editors truncate, rename and write in pieces, so it waits until two polls in a
/// row find the file unchanged, and takes a missing or empty file for one that is still being saved.
class FileWatch {
 public:
  FileWatch(std::filesystem::path path, std::size_t max_bytes)
      : path_(std::move(path)), max_bytes_(max_bytes), reported_(stamp_of(path_)), last_seen_(reported_) {}

  const std::filesystem::path& path() const { return path_; }

  /// True once for each save.
  bool was_saved() {
    const FileStamp now = stamp_of(path_);
    if (std::exchange(last_seen_, now) != now || std::exchange(reported_, now) == now) return false;
    return now.bytes > 0;
  }

  /// The new text, or why it cannot be read; once.
  std::optional<Result<std::string>> poll() {
    if (!was_saved()) return std::nullopt;
    return read_file(path_, max_bytes_);
  }

 private:
  std::filesystem::path path_;
  std::size_t max_bytes_;
  FileStamp reported_;
  FileStamp last_seen_;
};

}  // namespace blueline
