#include <rapidcheck.h>

#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("damage that passes the shield reaches the body, and to the head it kills") {
  const Rules rules;
  Vitals vitals{4, 45};
  CHECK(take_bullet(vitals, Part::body, rules.weapons[0], rules).shield_broke);
  CHECK(vitals == Vitals{0, 43});
  vitals = {6, 45};
  CHECK_FALSE(take_bullet(vitals, Part::head, rules.weapons[0], rules).killed);
  vitals = {5.9F, 45};
  CHECK(take_bullet(vitals, Part::head, rules.weapons[0], rules).killed);
}

TEST_CASE("the shield refills in 2 s after 5 s, and the body in 5 s after 10 s") {
  const Rules rules;
  const MapPtr ground = proving_ground();
  Avatar avatar{1, spawn_body(BodyKind::ship, kFiringPoint, {}), {0, 9}};
  const auto after = [&](int seconds) {
    for (int tick = 0; tick < 60 * seconds; ++tick) step_avatar(avatar, {}, rules, *ground);
    return avatar.vitals;
  };
  CHECK(after(5).shield < 0.01F);
  CHECK(within(after(1).shield, 35, 0.1));
  CHECK(within(after(4).health, 9, 0.01));
  CHECK(within(after(2).health, 27, 0.1));
  CHECK(avatar.vitals.shield == 70);
}

TEST_CASE("a line enters a capsule on its surface, and only if it comes near enough") {
  CHECK(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto point = [&](float size) { return Vec3(random.normal_pair(), random.normal_pair().x) * size; };
    const Volume capsule{Part::body, point(0.3F), point(0.3F), 0.2F};
    const Vec3 origin = unit(point(1)) * 20.0F;
    const Vec3 direction = unit(point(0.3F) - origin);
    const std::optional<float> entry_wu = capsule.entry_wu(origin, direction);
    const float passes_wu = glm::length(across(capsule.axis_nearest(origin, direction) - origin, direction));
    RC_ASSERT((entry_wu ? std::abs(capsule.gap_wu(origin + direction * *entry_wu)) < 1e-3F : passes_wu > 0.199F));
  }));
}

/// Whether a ship is hit that thrusts forwards and to the left, past an oncoming missile, when it is `dodge_wu` off.
bool missile_hits(int tick_hz, int steer_hz, float dodge_wu) {
  Bout bout(rules_of("descent", fmt::format("tick_hz={} homing.steer_rate={}", tick_hz, steer_hz)));
  Puppet& shooter = bout.join(Spawn{{0, 0, 10}}, {}, BodyKind::ship);
  Puppet& pilot = bout.join(Spawn{{12, 1, 10}, 180}, {}, BodyKind::ship);
  bout.run(1);
  shooter.intent.select = weapon_called("missile");
  bout.run(2);
  bool warned = false;
  std::optional<Moment> launched;
  pilot.script = [&](const Presence& self, Intent& intent) {
    for (const MissileState& missile : self.missiles()) warned = warned || missile.target == self.seat();
    if (launched && (self.prediction().now() - *launched) / tick_hz > (12 - dodge_wu) / 5) intent.move = {1, 1, 0};
  };
  bout.shoot(shooter, 0);
  launched = shooter.all<Deed>().back().at;
  bout.run(6);
  CHECK(warned);
  CHECK(bout.reports.empty());
  CHECK(pilot.all<Hurt>().size() == shooter.all<HitConfirmed>().size());
  return !pilot.all<Hurt>().empty();
}

TEST_CASE("the same dodge beats a missile at 30, 60 and 128 Hz, but not one that steers 200 times a second") {
  for (const int tick_hz : {30, 60, 128}) {
    CAPTURE(tick_hz);
    CHECK(missile_hits(tick_hz, 25, 2));
    CHECK_FALSE(missile_hits(tick_hz, 25, 4));
    CHECK(missile_hits(tick_hz, 200, 4));
  }
}

}  // namespace
}  // namespace blueline
