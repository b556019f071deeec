#pragma once

#include <memory>
#include <ranges>

#include "server/host/mail.hpp"
#include "server/host/participant.hpp"

namespace blueline {

/// Who sits where.
class Roster {
 public:
  /// Seats a player where their standing says, under a name that nobody else has.
  Participant& add(PeerId peer, Standing standing, std::uint64_t spread_seed, Serial first_action);
  /// The lowest seat that is neither taken nor `held`. There must be one.
  Seat free_seat(std::span<const Seat> held) const;
  void remove(Seat seat);

  Participant* find(Seat seat) const { return seat < seats_.size() ? seats_[seat].get() : nullptr; }
  /// In any letter case.
  Participant* find(std::string_view name) const;
  /// One more than the highest seat in use.
  int seats() const { return static_cast<int>(seats_.size()); }
  int size() const { return size_; }

  auto all() const {
    return seats_ | std::views::filter([](const auto& seat) { return seat != nullptr; }) |
           std::views::transform([](const auto& seat) -> Participant& { return *seat; });
  }

  void broadcast(HostMessage message, Mail& mail) const;

 private:
  std::vector<std::unique_ptr<Participant>> seats_;
  /// A seat's lives go on counting when it changes hands, so that no bullet reaches the next occupant.
  std::array<Life, kMaxPlayers> last_lives_{};
  int size_ = 0;
};

}  // namespace blueline
