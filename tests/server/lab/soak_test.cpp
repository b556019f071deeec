#include "server/lab/soak.hpp"

#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("twenty minutes of joins, crashes, terrible links and changes leave every bullet and score in order") {
  const Result<SoakResult> soak = run_soak(1200, 1);
  REQUIRE_MESSAGE(soak.has_value(), soak.error());
  CHECK(soak->crashes > 10);
  CHECK(soak->rule_changes > 10);
  CHECK(soak->map_changes > 1);
  CHECK(soak->kills > 20);
}

}  // namespace
}  // namespace blueline
