#include "shared/os/clock.hpp"

#include "server/lab/udp_guest.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("on a clean link the world is drawn two ticks back") {
  Bout bout(rules_of("h3"));
  const Puppet& player = bout.join(kFiringPoint, {100});
  bout.run(5);
  CHECK(within(player.self().clock().quality().view_delay_ms, 2000.0 / 60, 1));
  CHECK(player.self().clock().quality().loss_percent == 0);
}

TEST_CASE("a clock that drifts by 200 ppm for an hour keeps the command queue short and never empty") {
  for (const double rate : {1.0002, 0.9998}) {
    Host host(endless_match(proving_ground(), rules_of("h3", "tick_hz=30"), 1));
    Player player({.maps = store_of(host.game().map())});
    MemoryLink link(1, 1, 0);
    std::vector<Arrival> arrivals;
    Tick longest_lead = 0;
    int guesses = 0;
    for (int tick = 1; tick < 30 * 3600; ++tick) {
      const double now_s = tick / 30.0;
      link.collect_for_player(now_s - 0.01, arrivals);
      for (Arrival& arrival : arrivals) arrival.at_s *= rate;
      player.receive((now_s - 0.01) * rate, std::exchange(arrivals, {}));
      if (player.playing()) player.act({});
      for (Packet& packet : std::exchange(player.outbox(), {}))
        link.send_to_host(std::move(packet), now_s - 0.01, {60});
      link.collect_for_host(now_s, arrivals);
      host.tick(now_s, std::exchange(arrivals, {}));
      for (Packet& packet : std::exchange(host.mail().packets, {})) link.send_to_player(std::move(packet), now_s, {60});
      if (tick < 150) continue;
      longest_lead = std::max(longest_lead, player.presence().prediction().newest_command() - host.game().now());
      guesses += host.game().roster().find(Seat{0})->commands.recent_guesses();
    }
    CHECK(longest_lead <= 2);
    CHECK(guesses == 0);
  }
}

TEST_CASE("a stalled client recovers within a second") {
  for (const double stall_s : {0.2, 0.45, 3.0, 9.0}) {
    CAPTURE(stall_s);
    Bout bout(rules_of("h3"));
    Puppet& player = bout.join(kFiringPoint, {100});
    player.intent = {.move = kForward, .turn_deg = {1, 0}};
    bout.run(4);
    player.local->next_frame_s += stall_s;
    bout.run(stall_s + 1);
    const int corrections = player.self().prediction().corrections();
    CHECK(player.self().prediction().now() - player.self().clock().view_moment() < 12);
    bout.run(2);
    CHECK(player.self().prediction().corrections() == corrections);
    CHECK(bout.on_host(player).predicts_well);
  }
}

TEST_CASE("play resumes after the host has been suspended") {
  Host host(endless_match(proving_ground(), rules_of("h3"), 1));
  Player player({.maps = store_of(host.game().map())});
  MemoryLink link(1, 1, 0);
  std::vector<Arrival> arrivals;
  std::uint64_t bullets_before = 0;
  for (int frame = 1; frame < 60 * 14; ++frame) {
    const double now_s = frame / 60.0;
    link.collect_for_player(now_s - 0.005, arrivals);
    player.receive(now_s - 0.005, std::exchange(arrivals, {}));
    if (player.playing()) player.act({.move = kForward, .fire = frame > 60 * 12 || frame % 200 == 0});
    for (Packet& packet : std::exchange(player.outbox(), {})) link.send_to_host(std::move(packet), now_s, {});
    if (frame > 60 * 3 && frame < 60 * 10) continue;
    link.collect_for_host(now_s, arrivals);
    host.tick(now_s, std::exchange(arrivals, {}));
    for (Packet& packet : std::exchange(host.mail().packets, {})) link.send_to_player(std::move(packet), now_s, {});
    if (frame == 60 * 12) bullets_before = host.game().totals().bullets;
  }
  CHECK(host.game().totals().bullets >= bullets_before + 12);
  CHECK(host.game().roster().find(Seat{0})->commands.recent_guesses() == 0);
}

TEST_CASE("starting after 30 days, or just before the tick's wire counter wraps, changes no outcome") {
  const auto outcome = [](Tick first_tick, double start_s) {
    HostConfig config = endless_match(proving_ground(), rules_of("h3"), 1);
    config.first_tick = first_tick;
    Bout bout(config, start_s);
    Puppet& shooter = bout.join(kFiringPoint, {100});
    add_dummy(bout.stage, downrange(18), Drill::Kind::strafe, {}, 1);
    shooter.aims_at = Part::body;
    shooter.intent.fire = true;
    bout.run(30);
    REQUIRE(bout.kills.size() > 2);
    return std::pair(shooter.self().gunner().counts().by_model[config.rules.hitreg], bout.kills.size());
  };
  constexpr double kMonthS = 30 * 86400;
  const auto fresh = outcome(1000, 0);
  CHECK(outcome(static_cast<Tick>(kMonthS) * 60, kMonthS) == fresh);
  CHECK(outcome(65536 - 500, 0) == fresh);
  CHECK(outcome((Tick{1} << 32) - 500, 0) == fresh);
}

TEST_CASE("over real UDP with frames of very uneven length, every snapshot arrives") {
  Stage stage(endless_match(proving_ground(), rules_of("h3", "tick_hz=128"), 1), steady_now_s());
  const auto guest =
      UdpGuest::join(stage, {.maps = store_of(stage.game().map())}, [](Player& player) { player.act({}); }).value();
  // Frames come one and seven ticks apart in turn: 8 and 55 ms.
  for (int tick = 0; tick < 128 * 4; ++tick) REQUIRE(guest->step(tick % 8 > 1).has_value());
  REQUIRE(guest->player().playing());
  CHECK(guest->player().presence().clock().quality().loss_percent == 0);
}

}  // namespace
}  // namespace blueline
