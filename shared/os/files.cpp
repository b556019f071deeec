#include "shared/os/files.hpp"

#include <fmt/chrono.h>
#include <uv.h>

#include <cstring>
#include <fstream>

#include "shared/core/digest.hpp"
#include "shared/core/text.hpp"

namespace blueline {
namespace {

namespace fs = std::filesystem;

Result<> write_durably(OpenFile file, std::string_view content) {
  if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() || std::fflush(file.get()) != 0)
    return fail("{}", std::strerror(errno));
  uv_fs_t request;
  if (const int error = uv_fs_fsync(nullptr, &request, fileno(file.get()), nullptr); error != 0)
    return fail("{}", uv_strerror(error));
  return {};
}

/// Where a link leads; a path that leads nowhere stays as it is.
fs::path followed(const fs::path& path) {
  uv_fs_t request;
  const bool found = uv_fs_realpath(nullptr, &request, path.string().c_str(), nullptr) == 0;
  fs::path target = found ? fs::path(static_cast<const char*>(request.ptr)) : path;
  uv_fs_req_cleanup(&request);
  return target;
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
  const fs::path path = followed(named);
  fs::create_directories(path.parent_path(), ignored);
  if (fs::is_other(path, ignored)) return fail("cannot write {}: it is not a regular file", name);
  const fs::path draft = fmt::format("{}.{:x}.tmp", path.string(), random_seed());
  const Result<> written = create_file(draft, readers)
                               .and_then([&](OpenFile file) { return write_durably(std::move(file), content); })
                               .and_then([&] { return move_file(draft, path, if_exists); });
  if (written) return {};
  fs::remove(draft, ignored);
  return fail("cannot write {}: {}", name, written.error());
}

Result<> check_replaceable(const fs::path& path, std::string_view opening, std::string_view kind) {
  std::error_code unreadable;
  if (!fs::exists(path, unreadable))
    return write_file(path, "", IfExists::refuse).map([&] { fs::remove(path, unreadable); });
  if (fs::is_regular_file(path, unreadable)) {
    std::string start(opening.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (start == opening || stamp_of(path).bytes == 0) return {};
  }
  return fail("{} exists and is not {}; choose another name", printable(path.string()), kind);
}

// MinGW's last_write_time has only whole seconds.
FileStamp stamp_of(const fs::path& path) {
  uv_fs_t request;
  const bool found = uv_fs_stat(nullptr, &request, path.string().c_str(), nullptr) == 0;
  const uv_stat_t status = found ? request.statbuf : uv_stat_t{};
  uv_fs_req_cleanup(&request);
  return {std::int64_t{status.st_mtim.tv_sec} * 1'000'000'000 + status.st_mtim.tv_nsec, status.st_size};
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

std::string dated_name() {
  const std::time_t now = std::time(nullptr);
  return fmt::format("{:%Y-%m-%d-%H%M%S}-{:04x}", *std::localtime(&now), random_seed() & 0xffff);
}

}  // namespace blueline
