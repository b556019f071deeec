#pragma once

#include <map>

#include "server/host/host.hpp"
#include "shared/net/memory_link.hpp"
#include "shared/net/udp_transport.hpp"
#include "shared/player/player.hpp"

namespace blueline {

/// Plays one frame: it looks at the player and calls `act`.
using Driver = std::function<void(Player&)>;

/// A Player in the host's process, behind a link of its own.
struct LocalPlayer {
  LocalPlayer(PlayerConfig config, MemoryLink own_link) : player(std::move(config)), link(std::move(own_link)) {}

  Player player;
  MemoryLink link;
  Driver driver;
  double frame_s = 0;
  double next_frame_s = 0;
};

/// A host and the players that run beside it. The server gives it real time and its sockets' traffic;
/// the lab and the tests run it alone, in virtual time.
class Stage {
 public:
  explicit Stage(const HostConfig& config, double start_s = 0);

  /// A player who draws one frame for each tick. Without a reservation they join as a guest would.
  LocalPlayer& add(PlayerConfig config, Driver driver, const std::optional<Reservation>& reservation = Reservation{});
  void remove(LocalPlayer& local, Arrival::Kind how = Arrival::Kind::left);

  /// Calls this after each frame that a local player plays.
  void after_each_frame(std::function<void(const Player&)> watcher) { watchers_.push_back(std::move(watcher)); }

  /// One tick of real time, with the transport's peers beside the local players.
  void tick(UdpTransport& transport);

  /// One tick of virtual time.
  void step();
  void run(double seconds);

  double now_s() const { return now_s_; }
  Host& host() { return host_; }
  Game& game() { return host_.game(); }

 private:
  /// Runs the local players up to `now_s`, then the host. Only packets for other peers are left in its mail.
  void tick(double now_s);
  void run_frames(LocalPlayer& local);

  Host host_;
  Random random_;
  double tick_s_;
  double now_s_;
  std::map<PeerId, LocalPlayer> locals_;
  PeerId next_peer_;
  std::vector<std::function<void(const Player&)>> watchers_;

  std::vector<Arrival> for_host_;
  std::vector<Arrival> for_player_;
};

}  // namespace blueline
