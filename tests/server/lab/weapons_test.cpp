#include "server/lab/spread.hpp"
#include "server/lab/ttk.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

constexpr WeaponId kRifle = weapon_called("rifle");
constexpr WeaponId kSniper = weapon_called("sniper");

TEST_CASE("the h3 rifle's spread matches the article: 0.047 wu at 18 wu, against a helmet 0.094 wu wide") {
  struct Row {
    float range_wu;
    std::array<BulletSpread, 3> bullets;
  };
  for (const Row& row : {Row{12, {{{0.031F, 1}, {0.056F, 0.85}, {0.080F, 0.59}}}},
                         Row{18, {{{0.047F, 0.997}, {0.083F, 0.565}, {0.119F, 0.394}}}},
                         Row{30, {{{0.079F, 0.60}, {0.139F, 0.34}, {0.199F, 0.24}}}}}) {
    const std::vector<BulletSpread> measured = measure_spread(rules_of("h3"), kRifle, false, row.range_wu, 30'000, 1);
    for (std::size_t place = 0; place < 3; ++place) {
      CHECK(within(measured.at(place).max_offset_wu, row.bullets[place].max_offset_wu, 0.001));
      CHECK(within(measured.at(place).head_share, row.bullets[place].head_share, 0.012));
    }
  }
}

TEST_CASE("times to kill and flight times are the same at 30, 60 and 128 Hz") {
  for (const int tick_hz : {30, 60, 128}) {
    CAPTURE(tick_hz);
    const auto expect = [&](const std::string& preset, WeaponId weapon, float range_wu, Part aim, int rounds,
                            double seconds) {
      const TimeToKill ttk = measure_ttk(rules_of(preset, fmt::format("tick_hz={}", tick_hz)), weapon,
                                         weapon == kSniper, range_wu, aim, 5, 1)
                                 .value();
      CHECK(ttk.rounds == rounds);
      CHECK(within(ttk.seconds, seconds, 0.005));
    };
    expect("h2", kRifle, 5, Part::head, 12, 4.0 / 3);
    expect("h3", kRifle, 5, Part::head, 12, 43.0 / 30);
    expect("h3", kRifle, 5, Part::body, 20, 80.0 / 30);
    expect("h3", kSniper, 5, Part::head, 1, 0);
    expect("h3", kSniper, 5, Part::body, 2, 0.7);
    expect("h3", kSniper, 120, Part::head, 1, 2.0 / 30);
    expect("h3", weapon_called("laser"), 100, Part::body, 1, 0);
  }
}

TEST_CASE("the host's h3 bullet lands at 18 wu 2/30 s after it is fired, at any tick rate") {
  for (const int tick_hz : {30, 60, 128}) {
    Bout bout(rules_of("h3", fmt::format("tick_hz={} rifle.burst=1 rifle.damage=500", tick_hz)));
    Puppet& shooter = bout.join(kFiringPoint);
    bout.join(downrange(18 + kTorsoRadiusWu));
    shooter.aims_at = Part::body;
    bout.run(2);
    bout.shoot(shooter, 0);
    for (int tick = 0; tick < tick_hz && bout.kills.empty(); ++tick) bout.stage.step();
    const Moment flight_ticks = static_cast<Moment>(bout.stage.game().now()) - shooter.all<Deed>().at(0).at;
    CHECK(within(flight_ticks - 0.5, tick_hz * 2.0 / 30, 0.52));
  }
}

TEST_CASE(
    "with range, the h3 rifle's time to kill grows much faster than h2's, while its first bullet stays as accurate") {
  const auto growth_s = [](const std::string& preset, float range_wu) {
    const auto at = [&](float wu) {
      return measure_ttk(rules_of(preset), kRifle, false, wu, Part::head, 41, 1).value().seconds;
    };
    return at(range_wu) - at(5);
  };
  CHECK(growth_s("h2", 18) < 0.01);
  CHECK(growth_s("h3", 18) > 0.5);
  CHECK(growth_s("h3", 30) > 1.5 * growth_s("h2", 30));
  const auto first_bullet = [](const std::string& preset) {
    return measure_spread(rules_of(preset), kRifle, false, 30, 5000, 1)[0].head_share;
  };
  CHECK(first_bullet("h3") == first_bullet("h2"));
  CHECK(first_bullet("h2-launch") < first_bullet("h2") - 0.2);
}

}  // namespace
}  // namespace blueline
