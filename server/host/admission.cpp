#include "server/host/host.hpp"

// How a connection gets a seat: version, password, a returning player's ticket, and room.
namespace blueline {
namespace {

/// Counters start just short of wrapping, so that every match tests it.
constexpr Serial kFirstAction = 65500;
/// The holder of a ticket who has been silent this long, when it is shown again, has crashed.
constexpr double kCrashedAfterS = 0.6;

}  // namespace

void Host::challenge(PeerId peer, Connection& connection) {
  constexpr std::size_t kMaxUnansweredPerAddress = 4;
  if (std::exchange(connection.challenged, true)) return;
  mail_.send(peer, gate_->challenge(connection.challenge));
  std::vector<PeerId> unanswered;
  for (const auto& [other, waiting] : connections_) {
    if (waiting.challenged && waiting.player == nullptr && waiting.address == connection.address && other != peer)
      unanswered.push_back(other);
  }
  if (unanswered.size() >= kMaxUnansweredPerAddress)
    turn_away(unanswered[0], "too many connections from this address are waiting to give the password");
}

std::vector<Seat> Host::held_seats() const {
  std::vector<Seat> held;
  for (const Absentee& absentee : absentees_) {
    if (absentee.seat_held_until > game_.now()) held.push_back(absentee.standing.seat);
  }
  return held;
}

void Host::greet(PeerId peer, Connection& connection, const Hello& hello) {
  if (hello.version != kProtocolVersion) {
    return turn_away(peer,
                     fmt::format("the host speaks protocol {} and this client {}; use the same version of Blueline",
                                 kProtocolVersion, hello.version));
  }
  if (gate_ && !reservations_.contains(peer)) {
    if (!hello.password_proof) return challenge(peer, connection);
    if (const Result<> known = gate_->check(connection.challenge, *hello.password_proof, connection.address, now_s());
        !known)
      return turn_away(peer, known.error());
  }
  connection.waiting = hello;
  connection.opened = game_.now();
  try_to_admit(peer);
}

void Host::try_to_admit(PeerId peer) {
  Connection& connection = connections_.at(peer);
  const Hello hello = *connection.waiting;
  // Two clients of one person, under one name, show the same ticket. The first keeps its seat if it is still talking.
  const auto holder = std::ranges::find_if(
      connections_, [&](const auto& entry) { return hello.ticket && entry.second.ticket == hello.ticket; });
  if (holder != connections_.end()) {
    const auto crashed_after = static_cast<Tick>(kCrashedAfterS * config_.rules.tick_hz);
    const Tick heard = holder->second.player->last_heard;
    if (game_.now() - heard >= crashed_after) {
      mail_.turn_away(holder->first, "this player has joined again from another window");
      drop(holder->first, Arrival::Kind::lost);
    } else if (heard - connection.opened < crashed_after / 2) {
      return;
    } else {
      connection.waiting->ticket.reset();
    }
  }
  seat(peer, connection, *std::exchange(connection.waiting, std::nullopt));
}

void Host::seat(PeerId peer, Connection& connection, const Hello& hello) {
  const auto reservation = reservations_.extract(peer);
  const auto returning = std::ranges::find(absentees_, hello.ticket,
                                           [](const Absentee& absentee) { return std::optional(absentee.ticket); });
  std::vector<Seat> held = held_seats();
  if (returning != absentees_.end() && returning->seat_held_until > game_.now())
    std::erase(held, returning->standing.seat);
  const auto held_count = static_cast<int>(held.size());
  if (game_.roster().size() + held_count >= kMaxPlayers ||
      (!reservation && guests() + held_count >= config_.max_players)) {
    return turn_away(peer, "the match is full; try again when someone leaves, or raise --max-players on the host");
  }

  Standing standing{.seat = game_.roster().free_seat(held),
                    .name = hello.name,
                    .role = reservation ? reservation.mapped().role : hello.role,
                    .is_guest = !reservation};
  const bool is_back = returning != absentees_.end();
  if (is_back) {
    const Standing& before = returning->standing;
    if (game_.roster().find(before.seat) == nullptr && std::ranges::count(held, before.seat) == 0)
      standing.seat = before.seat;
    if (returning->match == game_.match_number())
      std::tie(standing.team, standing.kills, standing.deaths) = std::tie(before.team, before.kills, before.deaths);
    absentees_.erase(returning);
  }
  const std::uint64_t spread_seed = random_.bits();
  Participant& player = game_.join(peer, standing, spread_seed, kFirstAction);
  if (reservation) player.post = reservation.mapped().post;
  player.last_heard = player.last_touched = game_.now();
  connection.player = &player;
  connection.ticket = hello.ticket;

  const RuleTimeline& rules = game_.timeline();
  mail_.send(peer, Welcome{player.seat(), game_.now(), spread_seed, kFirstAction, connection.challenge, model_names(),
                           map_offer(), on_wire(rules.edition_at(game_.now()))});
  for (const Edition& edition : rules.editions()) {
    if (edition.from > game_.now()) mail_.send(peer, on_wire(edition));
  }
  if (!standing.is_guest) return;
  if (common_link_) mail_.send(peer, *common_link_);
  if (comings_and_goings_.take(now_s())) game_.announce(player.standing.name + (is_back ? " joined again" : " joined"));
}

}  // namespace blueline
