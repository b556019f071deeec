#include "shared/os/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

#include "shared/core/digest.hpp"
#include "shared/core/text.hpp"

namespace blueline {
namespace {

namespace fs = std::filesystem;

fs::path user_folder(const char* variable, const char* under_home) {
  const char* const chosen = std::getenv(variable);
  const char* const home = std::getenv("HOME");
  if (chosen != nullptr && *chosen == '/') return fs::path(chosen) / "blueline";
  return fs::path(home != nullptr ? home : ".") / under_home / "blueline";
}

bool write_all(int file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = write(file, content.data(), content.size());
    if (written < 0) return false;
    content.remove_prefix(written);
  }
  return fsync(file) == 0;
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
  const std::string name = printable(path.string());
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return fail("cannot read {}: {}", name, error.message());
  if (size > max_bytes) return fail("{} has {} bytes; the limit is {}", name, size, max_bytes);
  std::string content(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(content.data(), static_cast<std::streamsize>(size))) {
    return fail("cannot read {}: {}", name, std::strerror(errno));
  }
  return content;
}

Result<> write_file(const fs::path& named, std::string_view content, IfExists if_exists, Readers readers) {
  const std::string name = printable(named.string());
  std::error_code ignored;
  // A link stays a link, and what it points to is written.
  const fs::path path =
      fs::is_symlink(named, ignored) && fs::exists(named, ignored) ? fs::canonical(named, ignored) : named;
  fs::create_directories(path.parent_path(), ignored);
  if (fs::is_other(path, ignored)) return fail("cannot write {}: it is not a regular file", name);
  const std::string draft = fmt::format("{}.{:x}.tmp", path.string(), random_seed());
  const int file =
      open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666);
  if (file < 0) return fail("cannot write {}: {}", name, std::strerror(errno));
  const unsigned flags = if_exists == IfExists::refuse ? RENAME_NOREPLACE : 0;
  const bool done = write_all(file, content) && renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), flags) == 0;
  const int cause = errno;
  close(file);
  if (done) return {};
  unlink(draft.c_str());
  return fail("cannot write {}: {}", name, std::strerror(cause));
}

std::vector<std::string> stems_in(const fs::path& folder, std::string_view extension) {
  std::vector<std::string> stems;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    if (entry.path().extension() == extension) stems.push_back(entry.path().stem().string());
  }
  std::ranges::sort(stems);
  return stems;
}

fs::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }
fs::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
fs::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

}  // namespace blueline
