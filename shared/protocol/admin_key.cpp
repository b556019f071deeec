#include "shared/protocol/admin_key.hpp"

#include <sodium.h>

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace blueline {

Result<> write_admin_key(const std::filesystem::path& path, const Digest& key) {
  const bool replaceable = read_admin_key(path) || read_file(path, 0);
  return write_file(path, hex(key) + "\n", replaceable ? IfExists::replace : IfExists::refuse, Readers::owner);
}

std::filesystem::path usual_admin_key_path(Address bound) {
  // Hosts that are bound to different addresses may have the same port.
  std::string name = bound.host == 0 ? std::to_string(bound.port) : bound.text();
  std::ranges::replace(name, ':', '-');
  return data_folder() / fmt::format("admin-{}.key", name);
}

Result<Digest> read_admin_key(const std::filesystem::path& path) {
  const Result<std::string> text = read_file(path, 1024);
  if (!text) return fail(text);
  Digest key{};
  std::size_t length = 0;
  if (sodium_hex2bin(key.data(), key.size(), text->data(), text->size(), " \r\n", &length, nullptr) != 0 ||
      length != key.size()) {
    return fail("{} is not an admin key; use the file that blueline-server --admin-key wrote",
                printable(path.string()));
  }
  return key;
}

}  // namespace blueline
