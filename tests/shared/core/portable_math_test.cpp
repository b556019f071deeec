#include <doctest/doctest.h>

#include "shared/core/random.hpp"

namespace blueline {
namespace {

/// Within a float's last place of the C library's answer in doubles.
bool agrees(float ours, double theirs) { return std::abs(ours - theirs) <= 1.2e-7 * std::abs(theirs) + 1e-10; }

TEST_CASE("the portable functions agree with the C library's to a float's precision") {
  Random random(1);
  for (int i = 0; i < 100'000; ++i) {
    const float size = std::ldexp(1.0F, static_cast<int>(random.below(30)) - 20);
    const double x = random.uniform(-size, size);
    const double y = random.uniform(-1, 1);
    INFO(x << " " << y);
    REQUIRE(agrees(portable::sin(x), std::sin(x)));
    REQUIRE(agrees(portable::cos(x), std::cos(x)));
    REQUIRE(agrees(portable::atan2(y, x), std::atan2(y, x)));
    REQUIRE(agrees(portable::asin(y), std::asin(y)));
    REQUIRE(agrees(portable::exp(80 * y), std::exp(80 * y)));
    REQUIRE(agrees(portable::log(size + std::abs(x)), std::log(size + std::abs(x))));
  }
}

TEST_CASE("the portable functions are exact where the game relies on it") {
  CHECK(portable::sin(0) == 0);
  CHECK(portable::cos(0) == 1);
  CHECK(portable::atan2(0, 0) == 0);
  CHECK(portable::atan2(0, -1) == kPi);
  CHECK(portable::asin(1) == kPi / 2);
  CHECK(portable::exp(0) == 1);
  CHECK(portable::exp(-HUGE_VAL) == 0);
  CHECK(portable::log(1) == 0);
}

TEST_CASE("slerp turns evenly, by the shorter way") {
  const Quat from = rotation(kUp, 170);
  for (const Quat to : {rotation(kUp, -150), -rotation(kUp, -150)})
    CHECK(angle_between_deg(slerp(from, to, 0.25F) * kForward, -kForward) < 1e-3F);
}

}  // namespace
}  // namespace blueline
