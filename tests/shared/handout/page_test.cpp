#include "shared/handout/page.hpp"

#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a match's name stays text on the handout's page") {
  const Advert match{.address = Address::loopback(27911), .name = "<script>{0}&amp;", .map = "<img>"};
  const std::string page = handout_page({}, {&match, 1});
  CHECK(mentions(page, "127.0.0.1:27911"));
  CHECK(mentions(page, "&lt;script>{0}&amp;amp;, on &lt;img>"));
}

TEST_CASE("packages are found beside the folder that one was unpacked into, and nothing else is taken for one") {
  const Scratch scratch;
  scratch.write("blueline/bin/blueline-windows.zip.part", "no");
  scratch.write("blueline/blueline-windows.zip/file", "no");
  CHECK(packages_near(scratch.path / "blueline" / "bin").empty());
  const std::filesystem::path archive = scratch.write("blueline-linux.tar.gz", "yes");
  const std::vector<Package> found = packages_near(scratch.path / "blueline" / "bin");
  REQUIRE(found.size() == 1);
  CHECK(found[0].file == archive);
}

}  // namespace
}  // namespace blueline
