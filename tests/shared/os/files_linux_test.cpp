#include "shared/os/files.hpp"
#include "shared/protocol/admin_key.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

namespace fs = std::filesystem;

TEST_CASE("the admin key's file is its owner's alone") {
  const Scratch scratch;
  REQUIRE(write_admin_key(scratch.path / "key", {}).has_value());
  CHECK(fs::status(scratch.path / "key").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("a link stays a link, and what it points to is written") {
  const Scratch scratch;
  fs::create_symlink(scratch.write("kept elsewhere", "old"), scratch.path / "link");
  scratch.write("link", "new");
  CHECK(fs::is_symlink(scratch.path / "link"));
  CHECK(scratch.read("kept elsewhere") == "new");
}

}  // namespace
}  // namespace blueline
