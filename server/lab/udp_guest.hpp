#pragma once

#include "server/stage/stage.hpp"
#include "shared/player/udp_player.hpp"

namespace blueline {

/// A player who joins a stage over real UDP on loopback, through their simulated link, with both ends on this thread.
class UdpGuest {
 public:
  /// The stage's clock must have started at steady_now_s.
  static Result<std::unique_ptr<UdpGuest>> join(Stage& stage, const PlayerConfig& config, Driver driver);

  /// Waits for the next tick and runs it, with one frame of the guest's half way there unless it is `stalled`.
  Result<> step(bool stalled = false);

  Player& player() { return guest_->player(); }

 private:
  UdpGuest(Stage& stage, UdpTransport transport, std::unique_ptr<UdpPlayer> guest, Driver driver)
      : stage_(stage),
        transport_(std::move(transport)),
        guest_(std::move(guest)),
        driver_(std::move(driver)),
        due_s_(stage.now_s()) {}

  Stage& stage_;
  UdpTransport transport_;
  std::unique_ptr<UdpPlayer> guest_;
  Driver driver_;
  double due_s_;
};

}  // namespace blueline
