#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a minute of fire gives the same count at any tick or frame rate") {
  for (const int tick_hz : {30, 60, 128}) {
    for (const int fps : {30, 144}) {
      Bout bout(rules_of("h3", fmt::format("tick_hz={} rifle.magazine=999", tick_hz)));
      Puppet& shooter = bout.join(kFiringPoint);
      shooter.local->frame_s = 1.0 / fps;
      bout.run(5);
      shooter.intent.fire = true;
      bout.run(60);
      shooter.intent.fire = false;
      bout.run(1);
      CHECK(bout.stage.game().totals().bullets == 417);
    }
  }
}

TEST_CASE("a click between two ticks, or during a 100 ms hitch, fires exactly one burst, in that frame") {
  for (const double frame_s : {0.002, 0.1}) {
    Bout bout(rules_of("h3", "tick_hz=30"));
    Puppet& shooter = bout.join(kFiringPoint, {200});
    shooter.local->frame_s = 0.002;
    bout.run(3);
    shooter.script = [&, frame = 0](const Presence& self, Intent& intent) mutable {
      shooter.local->frame_s = ++frame == 4 ? frame_s : 0.002;
      intent.fire = frame == 5;
      if (frame == 6) CHECK(self.gunner().bullets_fired() == 1);
    };
    bout.run(3);
    CHECK(bout.stage.game().totals().bullets == 3);
  }
}

TEST_CASE("an empty magazine reloads by itself, and switching weapons abandons a reload") {
  Bout bout(rules_of("h3"));
  Puppet& shooter = bout.join(kFiringPoint, {100});
  const auto rounds = [&] {
    return shooter.self().gunner().arsenal().rounds(shooter.self().rules(), shooter.self().prediction().now());
  };
  bout.run(2);
  shooter.intent.fire = true;
  bout.run(5.5);
  shooter.intent.fire = false;
  CHECK(rounds() == 0);
  bout.run(2);
  CHECK(rounds() == 36);

  bout.shoot(shooter, 1);
  shooter.intent.reload = true;
  bout.run(1);
  shooter.intent.select = 1;
  bout.run(1);
  CHECK(rounds() == 4);
  shooter.intent.select = 0;
  bout.run(0.1);
  CHECK(rounds() == 33);
  CHECK(shooter.self().gunner().corrections() == 0);
}

TEST_CASE("the laser fires only after a full charge, which others can see") {
  Bout bout(rules_of("h3"));
  Puppet& shooter = bout.join(kFiringPoint, {100});
  const Puppet& target = bout.join(downrange(100));
  shooter.aims_at = Part::body;
  bout.run(1);
  shooter.intent.select = weapon_called("laser");
  bout.run(1);
  for (const double held_s : {2.4, 2.6}) {
    CHECK(bout.kills.empty());
    shooter.intent.fire = true;
    bout.run(held_s);
    CHECK(opponent(target.self()).value().charging);
    shooter.intent.fire = false;
    bout.run(0.5);
  }
  CHECK(bout.kills.size() == 1);
}

TEST_CASE("a rifle's first bullet knocks a distant sniper out of zoom") {
  Bout bout(rules_of("h3", "rifle.burst=1"));
  Puppet& rifleman = bout.join(kFiringPoint, {100});
  Puppet& sniper = bout.join(downrange(40), {100});
  rifleman.aims_at = Part::body;
  bout.run(2);
  sniper.intent.select = weapon_called("sniper");
  for (const int level : {1, 2}) {
    bout.run(0.5);
    sniper.intent.next_zoom = true;
    bout.run(0.5);
    CHECK(bout.on_host(sniper).armoury.arsenal().zoom == level);
  }
  bout.shoot(rifleman, 0.7);
  CHECK(sniper.self().gunner().arsenal().zoom == 0);
  CHECK(bout.on_host(sniper).armoury.arsenal().zoom == 0);
}

TEST_CASE("under h2 a red reticle means a hit") {
  Bout bout(rules_of("h2", "damage_scale=0 rifle.burst=1 rifle.cycle=0.05 rifle.burst_gap=0.02 rifle.magazine=999"),
            proving_ground({{Bounds{{7, -3, 0}, {7.2F, 0, 2}}}}));
  Puppet& shooter = bout.join(kFiringPoint, {150});
  add_dummy(bout.stage, downrange(9), Drill::Kind::cover, {}, 1);
  add_dummy(bout.stage, Spawn{{8, 2, 0.01F}, 180}, Drill::Kind::jink, {}, 2);
  bout.run(2);
  Random random(1);
  std::vector<bool> red;
  shooter.local->driver = [&, frame = 0, play = shooter.local->driver](Player& player) mutable {
    const Presence& self = player.presence();
    const Vec3 target = centre(self.scene()[static_cast<int>(random.below(3))]) + Vec3(0, random.normal_pair() * 0.4F);
    shooter.intent = {.turn_deg = glm::clamp(bearing_deg(target - eye(self.pose())), -30.0F, 30.0F) -
                                  bearing_deg(self.pose().facing * kForward),
                      .fire = ++frame % 6 == 0 && red.size() < 600};
    play(player);
    if (shooter.intent.fire) red.push_back(self.red_reticle());
  };
  bout.run(63);
  std::vector<BulletSettled> bullets = shooter.all<BulletSettled>();
  std::ranges::sort(bullets, {}, &BulletSettled::fired);
  REQUIRE(bullets.size() == red.size());
  CHECK(std::ranges::count(red, true) > 100);
  CHECK(std::ranges::count(red, false) > 100);
  for (std::size_t i = 0; i < red.size(); ++i) CHECK((!red[i] || bullets[i].ruling.verdict.hit));
}

TEST_CASE("the reticle is red only within autoaim's full range") {
  for (const float range_wu : {9.5F, 10.5F}) {
    Bout bout(rules_of("h3"));
    const Puppet& shooter = bout.join(kFiringPoint);
    bout.join(Spawn{{range_wu, 0.3F, 0.01F}});
    bout.run(1);
    CHECK(shooter.self().red_reticle() == (range_wu < 10));
  }
}

}  // namespace
}  // namespace blueline
