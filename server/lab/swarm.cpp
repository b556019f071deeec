#include "server/lab/swarm.hpp"

#include "shared/core/random.hpp"
#include "shared/os/clock.hpp"
#include "shared/os/process.hpp"
#include "shared/player/udp_player.hpp"

namespace blueline {
namespace {

/// Until the host's tick rate is known.
constexpr double kFirstFrameS = 1.0 / 60;

struct Runner {
  std::unique_ptr<UdpPlayer> connection;
  Random random;
  Intent intent{.move = kForward, .fire = true};
  float turn_deg_per_s = 0;
  double next_choice_s = 0;
  bool gone = false;

  /// Every half second it turns or goes straight, and sometimes jumps.
  void play(double now_s) {
    if (now_s >= next_choice_s) {
      next_choice_s = now_s + 0.5;
      turn_deg_per_s = 140 * (static_cast<float>(random.below(3)) - 1);
      intent.jump = random.chance(0.25F);
    }
    intent.turn_deg.x = turn_deg_per_s * connection->player().presence().frame_s();
    connection->player().act(intent);
  }
};

}  // namespace

Result<SwarmResult> run_swarm(Address host, int clients, double seconds) {
  std::vector<Runner> runners;
  for (int i = 0; i < clients; ++i) {
    auto connection =
        UdpPlayer::join(host, {.name = fmt::format("Swarm {}", i + 1), .role = Role::bot}, UdpPlayer::Link::plain);
    if (!connection) return fail(connection);
    runners.push_back({std::move(*connection), Random(i)});
  }

  std::string last_error = "the time was up before any player had joined " + host.text();
  const double start_s = steady_now_s();
  double frame_s = kFirstFrameS;
  std::uint64_t frames = 0;
  for (double due_s = start_s;
       due_s < start_s + seconds && !stop_requested() && !std::ranges::all_of(runners, &Runner::gone);) {
    sleep_until(due_s = std::max(due_s + frame_s, steady_now_s()));
    ++frames;
    for (Runner& runner : runners) {
      if (runner.gone) continue;
      if (const Result<> received = runner.connection->receive(); !received) {
        runner.gone = true;
        last_error = received.error();
      }
      if (const Player& player = runner.connection->player(); player.playing()) {
        runner.play(due_s);
        frame_s = player.presence().rules().tick_s();
      }
      runner.connection->send();
    }
  }

  SwarmResult result{.fps = static_cast<double>(frames) / (steady_now_s() - start_s)};
  for (const Runner& runner : runners) {
    if (!runner.connection->player().has_played()) continue;
    ++result.joined;
    result.dropped += runner.gone ? 1 : 0;
    result.bullets += runner.connection->player().presence().gunner().bullets_fired();
    result.down_bytes_per_client_s += static_cast<double>(runner.connection->transport().bytes_received());
    result.up_bytes_per_client_s += static_cast<double>(runner.connection->transport().bytes_sent());
  }
  if (result.joined == 0) return tl::unexpected(last_error);
  const double client_s = result.joined * (steady_now_s() - start_s);
  result.down_bytes_per_client_s /= client_s;
  result.up_bytes_per_client_s /= client_s;
  return result;
}

}  // namespace blueline
