#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"

namespace blueline {

/// The whole of a regular file of at most `max_bytes`.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

enum class IfExists { refuse, replace };
enum class Readers { anyone, owner };

/// Writes the file whole or not at all, making its folder if need be.
Result<> write_file(const std::filesystem::path& named, std::string_view content, IfExists if_exists,
                    Readers readers = Readers::anyone);

/// Fails unless a file of one kind may be written there: nothing is there, or an empty file, or one that begins as that
/// kind does. `kind` names it in the error.
Result<> check_replaceable(const std::filesystem::path& path, std::string_view opening, std::string_view kind);

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// Makes a file that does not exist yet, to write bytes to. An error is only the cause.
Result<OpenFile> create_file(const std::filesystem::path& path, Readers readers = Readers::anyone);
/// To read bytes from; null if that cannot be done. Programs that this one starts do not inherit it.
OpenFile open_file(const std::filesystem::path& path);
/// Renames in one step. An error is only the cause.
Result<> move_file(const std::filesystem::path& from, const std::filesystem::path& to, IfExists if_exists);

/// Changes whenever the file is written; zero if there is none.
struct FileStamp {
  std::int64_t written_ns = 0;
  std::uint64_t bytes = 0;

  bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const std::filesystem::path& path);

/// The files that an argument with * or ? stands for, where the shell has left that to the program; otherwise itself.
std::vector<std::string> files_matching(const std::string& argument);

/// The sorted names, without the extension, of the files in `folder` that have it.
std::vector<std::string> stems_in(const std::filesystem::path& folder, std::string_view extension);

/// "2027-01-31-193000-7f3a": the local time, and some chance, so that names sort by time and never clash.
std::string dated_name();

/// Blueline's folders for this user; they may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();
std::filesystem::path cache_folder();
inline std::filesystem::path saved_rules_folder() { return config_folder() / "rules"; }
inline std::filesystem::path matches_folder() { return data_folder() / "matches"; }
/// Maps here can be hosted by name.
inline std::filesystem::path maps_folder() { return data_folder() / "maps"; }

}  // namespace blueline
