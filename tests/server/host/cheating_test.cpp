#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("a modified client cannot turn faster than the cap") {
  for (const BodyKind body : {BodyKind::foot, BodyKind::ship}) {
    Bout bout(rules_of("h3", "foot.turn_cap=150"));
    Puppet& cheat = bout.join(kFiringPoint, {}, body);
    bout.run(1);
    cheat.tamper = [](Input& input) {
      for (Tick tick = input.newest_command - std::ssize(input.commands); Command & command : input.commands)
        command.turn = wrap({++tick * 30'000, 0});
    };
    float fastest_deg_per_s = 0;
    for (int tick = 0; tick < 180; ++tick) {
      const Quat before = bout.on_host(cheat).avatar.body.orientation;
      bout.stage.step();
      fastest_deg_per_s =
          std::max(fastest_deg_per_s,
                   60 * angle_between_deg(before * kForward, bout.on_host(cheat).avatar.body.orientation * kForward));
    }
    CHECK(within(fastest_deg_per_s, 150, 0.2));
  }
}

TEST_CASE("a client that sends commands at twice the rate moves no faster") {
  Bout bout(rules_of("h3"));
  Puppet& cheat = bout.join(kFiringPoint);
  bout.run(1);
  cheat.intent.move = {1, 0, 0};
  bout.run(1);
  cheat.tamper = [extra = 0](Input& input) mutable { input.newest_command += ++extra; };
  const Vec3 before = bout.on_host(cheat).avatar.body.position;
  bout.run(2);
  CHECK(within(glm::distance(before, bout.on_host(cheat).avatar.body.position), 2 * 2.25, 0.01));
}

TEST_CASE("a ship that makes the host guess its commands still cannot shoot where it is not facing") {
  Bout bout(rules_of("h3"));
  Puppet& cheat = bout.join(kFiringPoint, {}, BodyKind::ship);
  cheat.tamper =
      [bend = on_shots([](WeaponUse& use) { use.shot.aim = bend_towards(kForward, kLeft, 12); })](Input& input) {
        input.newest_command -= 4;
        bend(input);
      };
  bout.run(3);
  REQUIRE(bout.on_host(cheat).commands.recent_guesses() == 60);
  bout.shoot(cheat);
  CHECK(bout.reports.at(0).verdicts[0].reason == Reason::bent_too_far);
  CHECK_FALSE(bout.reports[0].moot);
}

TEST_CASE("a full charge cannot be saved up, and holding back a burst gains nothing") {
  const Rules rules;
  const auto fires = [&](Arsenal& arsenal, double at_s) {
    return perform(arsenal, {Deed::Kind::fire, 0, rules.ticks(at_s)}, rules) == Breach::none;
  };
  Arsenal laser{.weapon = weapon_called("laser"), .charging_since = 0};
  CHECK_FALSE(fires(laser, 3));
  CHECK(fires(laser, 2.5));
  Arsenal rifle;
  CHECK((fires(rifle, 0) && fires(rifle, 5) && fires(rifle, 5.1)));
  CHECK_FALSE(fires(rifle, 5.3));
}

TEST_CASE("a modified client cannot fire faster than the rules allow, or without reloading") {
  Bout bout(rules_of("h3", "damage_scale=0"));
  Puppet& cheat = bout.join(kFiringPoint);
  bout.run(1);
  const Life life = cheat.self().pose().life;
  cheat.tamper = [life, next = std::optional<Serial>()](Input& input) mutable {
    const auto now = static_cast<Moment>(input.newest_command);
    input.first_action = *(next = next ? static_cast<Serial>(*next + 1) : Serial{65500});
    input.actions = {WeaponUse{{Deed::Kind::fire, 0, now}, life, 0, {kForward, now - 4}}};
  };
  int accepted = 0;
  bout.stage.game().observer().on_referee_tick = [&](const RefereeTick& tick) {
    for (const RefereeEvent& event : tick.events) accepted += std::get<TakenShot>(event).refusal ? 0 : 1;
  };
  bout.run(2.05);
  CHECK(accepted == 15);
  CHECK(std::ranges::any_of(bout.reports,
                            [](const BulletReport& r) { return r.verdicts[0].reason == Reason::too_soon; }));
  bout.run(10);
  CHECK(accepted == 36);
  CHECK(bout.reports.back().verdicts[0].reason == Reason::no_ammunition);
}

TEST_CASE("a shot that is dated before max_lag is refused") {
  Bout bout(rules_of("h3"));
  Puppet& cheat = bout.join(kFiringPoint);
  bout.run(3);
  cheat.tamper = on_shots([](WeaponUse& use) { use.deed.at -= 60; });
  bout.shoot(cheat);
  CHECK_FALSE(bout.reports.at(0).verdicts[0].path_end.has_value());
  CHECK(bout.reports.at(0).verdicts[0].reason == Reason::too_late);
}

TEST_CASE("garbled packets are dropped and the match goes on") {
  Bout bout(rules_of("h3"));
  Puppet& honest = bout.join(kFiringPoint);
  Puppet& garbler = bout.join(downrange(5));
  garbler.intent = {.move = kLeft, .fire = true};
  garbler.aims_at = Part::body;
  Random random(7);
  garbler.local->driver = [&, play = garbler.local->driver](Player& player) {
    play(player);
    for (Packet packet : std::vector(player.outbox())) {
      for (int copy = 0; copy < 12; ++copy) {
        packet.bytes[random.below(packet.bytes.size())] ^= 1 << random.below(8);
        if (random.chance(0.1F)) packet.bytes.resize(1 + random.below(80), static_cast<std::uint8_t>(random.bits()));
        // A garbled seal ends the connection, and the garbling with it.
        const std::optional<ClientMessage> message = decode_client_message(packet.bytes, 0);
        if (!message || !std::holds_alternative<Sealed>(*message)) player.outbox().push_back(packet);
      }
    }
  };
  bout.run(30);
  CHECK((honest.player().playing() && garbler.player().playing()));
  CHECK(honest.self().clock().silence_s() < 0.05);
}

TEST_CASE("garbled packets from a host do not crash a player") {
  Bout bout(rules_of("descent"));
  Puppet& player = bout.join(std::nullopt);
  bout.run(1);
  Random random(8);
  const Rules rules = bout.stage.game().rules();
  const Pose pose{.alive = true};
  const std::vector<HostMessage> samples{
      Snapshot{bout.stage.game().now() + 1, 1, 0, 0, Avatar{}, Bytes(20, 0x5b)},
      bout.stage.game().scoreboard(),
      Ruling{},
      Kill{},
      Hurt{},
      ArsenalCorrection{},
      Missiles{0, {{}}},
      BulletReport{.verdicts = std::vector<Verdict>(5), .diagram = Diagram{.as_seen = pose}},
      TuningState{values_of(book(), rules)}};
  int decoded = 0;
  for (int round = 0; round < 20'000 && player.player().playing(); ++round) {
    Bytes bytes = encode(samples[random.below(samples.size())]);
    for (int flips = 0; flips < 3 && bytes.size() > 1; ++flips)
      bytes[1 + random.below(bytes.size() - 1)] ^= 1 << random.below(8);
    decoded += decode_host_message(bytes, 0) ? 1 : 0;
    Letter letter(Notice{});
    letter.bytes = bytes;
    bout.stage.host().mail().post(player.local->link.peer(), letter);
    if (round % 20 == 0) bout.stage.step();
  }
  CHECK(decoded > 2000);
  CHECK(player.player().playing());
}

}  // namespace
}  // namespace blueline
