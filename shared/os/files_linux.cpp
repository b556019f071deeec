#include <fcntl.h>
#include <unistd.h>

#include <cstring>

#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace blueline {
namespace {

namespace fs = std::filesystem;

fs::path user_folder(const char* variable, const char* under_home) {
  const std::string chosen = environment_variable(variable);
  const std::string home = environment_variable("HOME");
  if (chosen.starts_with('/')) return fs::path(chosen) / "blueline";
  return fs::path(home.empty() ? "." : home) / under_home / "blueline";
}

}  // namespace

Result<OpenFile> create_file(const fs::path& path, Readers readers) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666);
  if (file < 0) return fail("{}", std::strerror(errno));
  return OpenFile(fdopen(file, "w"));
}

OpenFile open_file(const fs::path& path) { return OpenFile(std::fopen(path.c_str(), "re")); }

Result<> move_file(const fs::path& from, const fs::path& to, IfExists if_exists) {
  if (if_exists == IfExists::refuse) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return {};
    if (errno != EINVAL && errno != ENOSYS) return fail("{}", std::strerror(errno));
    // Some file systems cannot refuse in a rename (ntfs-3g, eCryptfs, older ZFS), and not all of them have hard links.
    // All can refuse to create, so the name is claimed first, and only our own empty file is replaced.
    if (const Result<OpenFile> claimed = create_file(to, Readers::owner); !claimed) return fail(claimed);
  }
  if (std::rename(from.c_str(), to.c_str()) != 0) return fail("{}", std::strerror(errno));
  return {};
}

std::vector<std::string> files_matching(const std::string& argument) { return {argument}; }

fs::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }
fs::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
fs::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

}  // namespace blueline
