#include <fcntl.h>
#include <io.h>
#include <uv.h>
#include <windows.h>
// These need windows.h first.
#include <sddl.h>
#include <shlobj.h>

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

}  // namespace

Result<OpenFile> create_file(const fs::path& path, Readers readers) {
  // Full access for the file's owner and for the system, and none inherited from its folder.
  constexpr const wchar_t* kOwnerOnly = L"D:P(A;;FA;;;OW)(A;;FA;;;SY)";
  SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
  if (readers == Readers::owner && ConvertStringSecurityDescriptorToSecurityDescriptorW(
                                       kOwnerOnly, SDDL_REVISION_1, &security.lpSecurityDescriptor, nullptr) == 0)
    return failure(GetLastError());
  HANDLE file =
      CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  const DWORD error = GetLastError();
  LocalFree(security.lpSecurityDescriptor);
  if (file == INVALID_HANDLE_VALUE) return failure(error);
  return OpenFile(_fdopen(_open_osfhandle(std::bit_cast<std::intptr_t>(file), _O_WRONLY | _O_BINARY), "wb"));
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

fs::path cache_folder() { return data_folder() / "cache"; }
fs::path config_folder() { return user_folder(FOLDERID_RoamingAppData); }
fs::path data_folder() { return user_folder(FOLDERID_LocalAppData); }

}  // namespace blueline
