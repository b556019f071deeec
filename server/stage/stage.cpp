#include "server/stage/stage.hpp"

#include "shared/os/clock.hpp"

namespace blueline {
namespace {

/// Above any peer that a transport will count to.
constexpr PeerId kFirstLocalPeer = PeerId{1} << 62;
/// After the process has been suspended, local players do not play the frames that they missed.
constexpr double kMaxCatchUpS = 0.5;

}  // namespace

Stage::Stage(const HostConfig& config, double start_s)
    : host_(config),
      random_(config.seed, 2),
      tick_s_(1.0 / config.rules.tick_hz),
      now_s_(start_s),
      next_peer_(kFirstLocalPeer) {}

LocalPlayer& Stage::add(PlayerConfig config, Driver driver, const std::optional<Reservation>& reservation) {
  const PeerId peer = next_peer_++;
  if (reservation) host_.reserve(peer, *reservation);
  if (!config.maps.find) config.maps.find = [this](const MapOffer&) { return game().map(); };
  LocalPlayer& local =
      locals_.try_emplace(peer, std::move(config), MemoryLink(peer, random_.bits(), now_s_)).first->second;
  local.driver = std::move(driver);
  local.frame_s = tick_s_;
  local.next_frame_s = now_s_ + tick_s_ * random_.uniform(0.05F, 0.95F);
  return local;
}

void Stage::remove(LocalPlayer& local, Arrival::Kind how) {
  const PeerId peer = local.link.peer();
  for_host_.push_back({how, peer, now_s_});
  locals_.erase(peer);
}

void Stage::run_frames(LocalPlayer& local) {
  Player& player = local.player;
  if (local.next_frame_s < now_s_ - kMaxCatchUpS) local.next_frame_s = now_s_ - tick_s_ / 2;
  for (; local.next_frame_s <= now_s_; local.next_frame_s += local.frame_s) {
    for_player_.clear();
    local.link.collect_for_player(local.next_frame_s, for_player_);
    player.receive(local.next_frame_s, for_player_);
    if (player.playing()) {
      local.driver(player);
      for (const auto& watcher : watchers_) watcher(player);
    }
    for (Packet& packet : player.outbox())
      local.link.send_to_host(std::move(packet), local.next_frame_s, player.profile().link);
    player.outbox().clear();
  }
}

void Stage::tick(double now_s) {
  now_s_ = now_s;
  for (auto& [peer, local] : locals_) {
    run_frames(local);
    local.link.collect_for_host(now_s, for_host_);
  }
  host_.tick(now_s, for_host_);
  for_host_.clear();
  std::erase_if(host_.mail().packets, [this](Packet& packet) {
    if (packet.peer < kFirstLocalPeer) return false;
    if (const auto local = locals_.find(packet.peer); local != locals_.end()) {
      local->second.link.send_to_player(std::move(packet), now_s_, local->second.player.profile().link);
    }
    return true;
  });
}

void Stage::tick(UdpTransport& transport) {
  transport.receive(for_host_);
  tick(steady_now_s());
  transport.send(host_.mail().packets);
  host_.mail().packets.clear();
}

void Stage::step() { tick(now_s_ + tick_s_); }

void Stage::run(double seconds) {
  for (auto ticks = std::lround(seconds / tick_s_); ticks > 0; --ticks) step();
}

}  // namespace blueline
