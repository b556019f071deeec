#include "client/app/identity.hpp"

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/protocol/admin_key.hpp"
#include "shared/protocol/client_messages.hpp"

namespace blueline {

std::string remembered_name() {
  return printable(trim(read_file(data_folder() / "name", 256).value_or("Player")), kMaxNameBytes);
}

Result<> remember_name(const std::string& name) {
  return write_file(data_folder() / "name", name + "\n", IfExists::replace);
}

Result<Digest> identity_for(const std::string& name) {
  const std::filesystem::path path = data_folder() / "identity.key";
  // This fails, as it should, if the file is already there.
  const Result<> made = write_file(path, hex(random_digest()) + "\n", IfExists::refuse, Readers::owner);
  if (const Result<Digest> identity = read_admin_key(path)) return sign(*identity, name);
  return fail("hosts will not know you again once you quit: {}",
              stamp_of(path) == FileStamp{} && !made ? made.error()
                                                     : fmt::format("{} is unreadable; delete it", path.string()));
}

}  // namespace blueline
