#include <fcntl.h>
#include <io.h>
#include <uv.h>
#include <windows.h>
// These need windows.h first.
#include <sddl.h>
#include <shlobj.h>

#include <array>
#include <bit>

#include "shared/os/files.hpp"

namespace blueline {
namespace {

namespace fs = std::filesystem;

tl::unexpected<std::string> failure(DWORD error) {
  return fail("{}", uv_strerror(uv_translate_sys_error(static_cast<int>(error))));
}

fs::path user_folder(const KNOWNFOLDERID& kind) {
  wchar_t* found = nullptr;
  const fs::path folder = SHGetKnownFolderPath(kind, 0, nullptr, &found) == S_OK ? found : L".";
  CoTaskMemFree(found);
  return folder / "Blueline";
}

/// Full access for this user and for the system, and none inherited from the folder, in Windows' notation for that.
std::string access_for_owner_only() {
  HANDLE token = nullptr;
  alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  DWORD size = 0;
  char* user_id = nullptr;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == 0) return "unknown";
  if (GetTokenInformation(token, TokenUser, user.data(), user.size(), &size) != 0)
    ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &user_id);
  std::string access = fmt::format("D:P(A;;FA;;;{})(A;;FA;;;SY)", user_id != nullptr ? user_id : "");
  LocalFree(user_id);
  CloseHandle(token);
  return access;
}

}  // namespace

Result<OpenFile> create_file(const fs::path& path, Readers readers) {
  // A name such as con.toml or nul.toml leads to a device.
  if (fs::absolute(path).native().starts_with(LR"(\\.\)")) return fail("Windows keeps that name for a device");
  SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
  if (readers == Readers::owner &&
      ConvertStringSecurityDescriptorToSecurityDescriptorA(access_for_owner_only().c_str(), SDDL_REVISION_1,
                                                           &security.lpSecurityDescriptor, nullptr) == 0)
    return failure(GetLastError());
  HANDLE file =
      CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  const DWORD error = GetLastError();
  LocalFree(security.lpSecurityDescriptor);
  if (file == INVALID_HANDLE_VALUE) return failure(error);
  return OpenFile(_fdopen(_open_osfhandle(std::bit_cast<std::intptr_t>(file), _O_WRONLY | _O_BINARY), "wb"));
}

OpenFile open_file(const fs::path& path) {
  const int file = _wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  return OpenFile(file >= 0 ? _fdopen(file, "rb") : nullptr);
}

Result<> move_file(const fs::path& from, const fs::path& to, IfExists if_exists) {
  // A file cannot be renamed, or renamed over, while it is open, and virus scanners open each new one for a moment.
  constexpr int kAttempts = 10;
  constexpr DWORD kPauseMs = 10;
  const DWORD flags = if_exists == IfExists::replace ? MOVEFILE_REPLACE_EXISTING : 0;
  for (int attempt = 1; MoveFileExW(from.c_str(), to.c_str(), flags) == 0; ++attempt) {
    const DWORD error = GetLastError();
    if (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) return failure(error);
    if (attempt == kAttempts) return fail("it is read-only, or another program has it open");
    Sleep(kPauseMs);
  }
  return {};
}

std::vector<std::string> files_matching(const std::string& argument) {
  const fs::path pattern = argument;
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(pattern.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return {argument};
  std::vector<std::string> files;
  do {
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
      files.push_back((pattern.parent_path() / found.cFileName).string());
  } while (FindNextFileW(search, &found) != 0);
  FindClose(search);
  return files.empty() ? std::vector{argument} : files;
}

fs::path cache_folder() { return data_folder() / "cache"; }
fs::path config_folder() { return user_folder(FOLDERID_RoamingAppData); }
fs::path data_folder() { return user_folder(FOLDERID_LocalAppData); }

}  // namespace blueline
