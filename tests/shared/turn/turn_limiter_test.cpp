#include <rapidcheck.h>

#include "server/lab/mouse.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("the article's inch: half of it when polled twice, a quarter when polled once, all of it with the buffer") {
  const auto turned = [](std::vector<float> inches, float buffer_s) {
    TurnLimiter limiter;
    for (float& inch : inches) inch = limiter.limit({inch, 0}, Vec2(50), 1.0F / 200, {buffer_s}).turned.x;
    return inches;
  };
  CHECK(turned({0.5F, 0.5F, 0}, 0) == std::vector{0.25F, 0.25F, 0.0F});
  CHECK(turned({0, 1, 0}, 0) == std::vector{0.0F, 0.25F, 0.0F});
  CHECK(turned({0, 1, 0, 0, 0, 0}, kShortestBufferS) == std::vector{0.0F, 0.25F, 0.25F, 0.25F, 0.25F, 0.0F});
}

TEST_CASE("the mouse table") {
  struct Row {
    double poll_hz;
    double fps;
    float hand;
    std::array<double, 4> turned;
  };
  for (const Row& row : {Row{125, 200, 150, {94, 150, 150, 150}}, Row{125, 500, 150, {38, 150, 150, 150}},
                         Row{1000, 200, 150, {150, 150, 150, 150}}, Row{1000, 200, 300, {150, 159, 187, 300}}}) {
    for (std::size_t column = 0; const float buffer_s : {0.0F, 0.0625F, 0.25F, 1.0F}) {
      CHECK(within(measure_mouse({row.poll_hz, row.fps, 150, row.hand, {buffer_s}}).turned_deg, row.turned[column++],
                   0.51));
    }
  }
}

TEST_CASE("with the default buffer, a hand at or below the cap loses under 1% with any mouse at any frame rate") {
  for (const double poll_hz : {125, 250, 333, 500, 1000, 2000, 4000, 8000}) {
    for (int fps = 30; fps <= 1000; fps += fps < 250 ? 1 : 25) {
      for (const float hand : {40, 150})
        REQUIRE(measure_mouse({poll_hz, static_cast<double>(fps), 150, hand}).turned_deg > 0.99 * hand);
    }
  }
}

TEST_CASE("the turn never exceeds the cap, and what is asked is turned, carried or discarded") {
  CHECK(rc::check([](const std::vector<std::pair<std::int16_t, std::uint8_t>>& frames, std::uint8_t buffer, bool drop) {
    const float cap = static_cast<float>(*rc::gen::inRange(1, 1000));
    const TurnSettings settings{static_cast<float>(buffer) / 255, drop};
    TurnLimiter limiter;
    double unaccounted = 0;
    for (const auto& [counts, milliseconds] : frames) {
      const float frame_s = static_cast<float>(milliseconds) / 1000;
      const TurnOutcome outcome = limiter.limit({0, static_cast<float>(counts) / 100}, Vec2(cap), frame_s, settings);
      unaccounted += outcome.asked.y - outcome.turned.y - outcome.discarded.y;
      RC_ASSERT(std::abs(outcome.turned.y) <= cap * frame_s);
      RC_ASSERT(std::abs(outcome.carried.y) <= cap * settings.buffer_s);
      RC_ASSERT(within(unaccounted, outcome.carried.y, 0.01));
    }
  }));
}

TEST_CASE("dropping the carry on reversal lets a reversing hand turn back at once") {
  const auto wait_ms = [](bool drop) {
    TurnLimiter limiter;
    const auto frame = [&](float asked_deg) {
      return limiter.limit({asked_deg, 0}, Vec2(150), 0.005F, {0.25F, drop}).turned.x;
    };
    for (int i = 0; i < 200; ++i) frame(1.5F);
    int frames = 0;
    while (frame(-0.25F) > 0) ++frames;
    return 5 * frames;
  };
  CHECK(within(wait_ms(false), 180, 10));
  CHECK(wait_ms(true) <= 14);
}

}  // namespace
}  // namespace blueline
