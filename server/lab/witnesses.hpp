#pragma once

#include "server/stage/stage.hpp"

namespace blueline {

/// The truth about hits behind cover, which only a host with the clients in its own process can have. It keeps what
/// each client drew of its own body, and uses neither the host's idea of their latency nor its test of sight.
class Witnesses {
 public:
  /// It answers the referee from now on, so `stage` must not run once it is destroyed.
  explicit Witnesses(Stage& stage);
  Witnesses(const Witnesses&) = delete;
  Witnesses& operator=(const Witnesses&) = delete;

 private:
  struct DrawnFrame {
    Tick newest_snapshot = 0;
    Moment now = 0;
    Pose own;
    /// The newest finished step, from which a player who has since died would have gone on.
    Tick stepped = 0;
    Avatar avatar;
    Command command;
  };

  void remember(const Player& player);
  std::optional<bool> was_behind_cover(const Hit& hit, Tick decided, Vec3 muzzle) const;
  /// The body in this frame, had it gone on from that earlier one with the same controls.
  Pose lived_on(const DrawnFrame& last_alive, Moment until) const;

  const Game& game_;
  std::map<Seat, std::deque<DrawnFrame>> frames_;
};

}  // namespace blueline
