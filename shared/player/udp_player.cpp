#include "shared/player/udp_player.hpp"

#include "shared/os/clock.hpp"

namespace blueline {
namespace {

constexpr double kAnswerS = 4;

/// A bad simulated link needs more attempts.
double patience_s(const LinkSettings& link) { return kAnswerS + link.rtt_ms / 250.0 + link.loss_percent / 2.0; }

}  // namespace

UdpPlayer::UdpPlayer(Address host, PlayerConfig config, std::unique_ptr<Relay> relay, UdpTransport transport)
    : host_(host),
      answer_due_s_(steady_now_s() + patience_s(config.profile.link)),
      player_(std::move(config)),
      relay_(std::move(relay)),
      transport_(std::move(transport)) {}

Result<std::unique_ptr<UdpPlayer>> UdpPlayer::join(Address host, PlayerConfig config, Link link) {
  Result<std::unique_ptr<Relay>> relay;
  if (link == Link::simulated) relay = Relay::start(host, config.profile.link, random_seed());
  if (!relay) return fail(relay);
  Result<UdpTransport> transport = UdpTransport::connect(*relay ? (*relay)->address() : host);
  if (!transport) return fail(transport);
  return std::unique_ptr<UdpPlayer>(new UdpPlayer(host, std::move(config), std::move(*relay), std::move(*transport)));
}

Result<> UdpPlayer::receive() {
  arrivals_.clear();
  transport_.receive(arrivals_);
  const double now_s = steady_now_s();
  player_.receive(now_s, arrivals_);
  if (!player_.welcomed() && (player_.lost() || (now_s > answer_due_s_ && !player_.ending()))) {
    return fail(
        "no answer from {}; check the address, that blueline-server is running there, and that its firewall allows UDP",
        host_.text());
  }
  if (player_.ending()) return fail("{}: {}", host_.text(), *player_.ending());
  return {};
}

void UdpPlayer::send() {
  if (relay_) relay_->set_link(player_.profile().link);
  transport_.send(player_.outbox());
  player_.outbox().clear();
}

}  // namespace blueline
