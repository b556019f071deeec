#include "server/lab/udp_guest.hpp"

#include "shared/os/clock.hpp"

namespace blueline {

Result<std::unique_ptr<UdpGuest>> UdpGuest::join(Stage& stage, const PlayerConfig& config, Driver driver) {
  Result<UdpTransport> transport = UdpTransport::listen(Address::loopback(), 4);
  if (!transport) return fail(transport);
  Result<std::unique_ptr<UdpPlayer>> guest = UdpPlayer::join(transport->address(), config);
  if (!guest) return fail(guest);
  return std::unique_ptr<UdpGuest>(new UdpGuest(stage, std::move(*transport), std::move(*guest), std::move(driver)));
}

Result<> UdpGuest::step(bool stalled) {
  const double tick_s = 1.0 / stage_.game().rules().tick_hz;
  sleep_until(due_s_ + tick_s / 2);
  if (!stalled) {
    if (Result<> received = guest_->receive(); !received) return received;
    if (player().playing()) driver_(player());
    guest_->send();
  }
  sleep_until(due_s_ += tick_s);
  stage_.tick(transport_);
  return {};
}

}  // namespace blueline
