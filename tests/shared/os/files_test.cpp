#include "shared/os/files.hpp"

#include "shared/os/clock.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a path may hold any character, and a file any byte") {
  const Scratch scratch;
  const std::string name = "Żółw 試合 🎮 #1 %20";
  const std::string bytes("a\nb\r\n\x1a\0z", 8);
  const std::string path = (scratch.path / name / (name + ".map")).string();
  REQUIRE(write_file(path, bytes, IfExists::refuse, Readers::owner).has_value());
  CHECK(read_file(path, 100) == bytes);
  CHECK(stems_in(scratch.path / name, ".map") == std::vector{name});
  CHECK(mentions(error_of(read_file(path + "x", 100)), name));
}

TEST_CASE("a file is replaced only when that is asked for, and no draft is left") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.write("kept", "first");
  CHECK(mentions(error_of(write_file(path, "second", IfExists::refuse)), "exists"));
  CHECK(scratch.read("kept") == "first");
  CHECK(write_file(path, "third", IfExists::replace).has_value());
  CHECK(scratch.read("kept") == "third");
  CHECK(stems_in(scratch.path, ".tmp").empty());
}

TEST_CASE("a save of the same length within the same second changes a file's stamp") {
  const Scratch scratch;
  const FileStamp before = stamp_of(scratch.write("rules", "7"));
  sleep_until(steady_now_s() + 0.03);
  CHECK(stamp_of(scratch.write("rules", "8")) != before);
  CHECK(stamp_of(scratch.path / "none") == FileStamp{});
}

}  // namespace
}  // namespace blueline
