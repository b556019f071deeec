#include "server/host/roster.hpp"

#include "shared/core/text.hpp"

namespace blueline {

Participant& Roster::add(PeerId peer, const std::string& name, Role role, std::uint64_t spread_seed,
                         Serial first_action) {
  const std::string wanted(trim(name).empty() ? "Player" : trim(name));
  std::string unique = wanted;
  for (int number = 2; find(unique) != nullptr; ++number) unique = fmt::format("{} ({})", wanted, number);

  const auto seat =
      static_cast<Seat>(std::ranges::find(seats_, nullptr, [](const auto& s) { return s.get(); }) - seats_.begin());
  if (seat == seats_.size()) seats_.emplace_back();
  seats_[seat] = std::make_unique<Participant>(Participant{.peer = peer,
                                                           .standing = {seat, unique, role},
                                                           .armoury = {seat, spread_seed, first_action},
                                                           .avatar = {.life = last_lives_[seat]}});
  ++size_;
  return *seats_[seat];
}

void Roster::remove(Seat seat) {
  last_lives_[seat] = seats_[seat]->avatar.life;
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
  const Delivery delivery = delivery_of(message);
  const Bytes bytes = encode(std::move(message));
  for (const Participant& player : all()) mail.packets.push_back({player.peer, delivery, bytes});
}

}  // namespace blueline
