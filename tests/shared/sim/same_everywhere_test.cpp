#include <doctest/doctest.h>

#include <bit>

#include "server/hitreg/model.hpp"
#include "shared/core/random.hpp"
#include "shared/core/text.hpp"
#include "shared/protocol/client_messages.hpp"
#include "shared/protocol/wire.hpp"
#include "shared/rules/rules_file.hpp"

// These checksums are the same under every compiler, C library and system. If one changes with the game, then hosts and
// clients of the two versions no longer agree: raise kProtocolVersion with it.
namespace blueline {
namespace {

/// Every bit of a run.
class Trail {
 public:
  void add(std::initializer_list<float> values) {
    for (const float value : values) bytes_ += std::string_view(std::bit_cast<std::array<char, 4>>(value).data(), 4);
  }
  void add(Vec3 v) { add({v.x, v.y, v.z}); }
  void add(Quat q) { add({q.w, q.x, q.y, q.z}); }
  std::string checksum() const { return hex(digest_of(bytes_)).substr(0, 16); }

 private:
  std::string bytes_;
};

/// Ten minutes of running, jumping and flying into a map's walls. Each draw is a statement of its own, since compilers
/// evaluate arguments in different orders.
std::string wander(BodyKind kind, const std::string& map_name, const std::string& preset,
                   std::string_view assignments = "") {
  const Rules rules = load_rules(RuleBook(model_names()), preset, words(assignments)).value();
  const MapPtr map = load_map(map_name).value();
  Random random(7);
  const auto within = [&](int most) { return static_cast<int>(random.below(2 * most + 1)) - most; };
  Trail trail;
  Avatar avatar{.vitals = full_vitals(rules)};
  Command command;
  TurnCounter turn_rate{};
  float travelled_wu = 0;
  for (int tick = 0; tick < 600 * rules.tick_hz; ++tick) {
    if (tick % (30 * rules.tick_hz) == 0)
      avatar.body = spawn_body(kind, map->spawns[random.below(map->spawns.size())], command.turn);
    if (random.chance(0.05F)) {
      for (int* stick : {&command.move.x, &command.move.y, &command.move.z, &command.roll}) *stick = within(kFullStick);
      for (int* rate : {&turn_rate.x, &turn_rate.y}) *rate = within(3000);
      for (bool* button : {&command.jump, &command.crouch, &command.auto_level}) *button = random.chance(0.3F);
      if (command.auto_level) command.roll = 0;
    }
    command.turn = wrap(command.turn + turn_rate);
    const Vec3 before = avatar.body.position;
    step_avatar(avatar, command, rules, *map);
    travelled_wu += std::min(glm::distance(before, avatar.body.position), 1.0F);
    for (const Vec3 part : {avatar.body.position, avatar.body.velocity, avatar.body.spin_deg_per_s}) trail.add(part);
    trail.add(facing(avatar.body, rules));
    trail.add({avatar.body.crouch});
  }
  CHECK(travelled_wu > 300);
  return trail.checksum();
}

TEST_CASE("a long run on foot gives the same bits on every platform") {
  CHECK(wander(BodyKind::foot, "arena", "h3") == "8d5a3c92462777ab");
  CHECK(wander(BodyKind::foot, "mine", "h2", "tick_hz=128 foot.turn_cap=150") == "ddc3148b31260b83");
}

TEST_CASE("a long flight gives the same bits on every platform") {
  CHECK(wander(BodyKind::ship, "mine", "descent") == "111ebdcb470fd558");
  CHECK(wander(BodyKind::ship, "arena", "h3", "tick_hz=30") == "51750132c8b22089");
}

TEST_CASE("spread and aims off the wire give the same bits on every platform") {
  Random random(7);
  Trail trail;
  for (int i = 0; i < 10'000; ++i) {
    const Vec2 bearing = random.normal_pair() * 40.0F;
    const Vec2 error_deg = random.direction() * 0.4F;
    trail.add(Bullet{.error_deg = error_deg}.with_spread(round_direction(upright(bearing) * kForward, kAimBits)));
  }
  CHECK(trail.checksum() == "a58622cfa51d5264");
}

}  // namespace
}  // namespace blueline
