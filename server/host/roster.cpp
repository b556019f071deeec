#include "server/host/roster.hpp"

#include "shared/core/text.hpp"

namespace blueline {

Seat Roster::free_seat(std::span<const Seat> held) const {
  Seat seat = 0;
  while (find(seat) != nullptr || std::ranges::count(held, seat) > 0) ++seat;
  return seat;
}

Participant& Roster::add(PeerId peer, Standing standing, std::uint64_t spread_seed, Serial first_action) {
  std::string wanted = visible(standing.name);
  if (wanted.empty()) wanted = "Player";
  standing.name = wanted;
  for (int number = 2; find(standing.name) != nullptr || lower(standing.name) == "host"; ++number)
    standing.name = fmt::format("{} ({})", wanted, number);

  const Seat seat = standing.seat;
  if (seat >= seats_.size()) seats_.resize(seat + 1);
  seats_[seat] = std::make_unique<Participant>(Participant{.peer = peer,
                                                           .standing = std::move(standing),
                                                           .armoury = {seat, spread_seed, first_action},
                                                           .avatar = {.life = last_lives_[seat]}});
  ++size_;
  return *seats_[seat];
}

void Roster::remove(Seat seat) {
  last_lives_[seat] = seats_[seat]->avatar.public_life();
  seats_[seat].reset();
  --size_;
  while (!seats_.empty() && !seats_.back()) seats_.pop_back();
}

Participant* Roster::find(std::string_view name) const {
  for (Participant& player : all()) {
    if (lower(player.standing.name) == lower(name)) return &player;
  }
  return nullptr;
}

void Roster::broadcast(HostMessage message, Mail& mail) const {
  const Letter letter(std::move(message));
  for (const Participant& player : all()) mail.post(player.peer, letter);
}

}  // namespace blueline
