#include "server/host/host.hpp"

// How a connection gets a seat: version, keys and password, a returning player's identity, and room.
namespace blueline {
namespace {

/// Counters start just short of wrapping, so that every match tests it.
constexpr Serial kFirstAction = 65500;
constexpr int kHelloWithinS = 10;
/// A client that keeps its connection alive but says nothing for this long gives up its seat.
constexpr int kMuteS = 30;
/// Each takes about 0.2 ms, so a crowd of callers must not all be answered in one tick.
constexpr int kHandshakesPerTick = 8;
constexpr std::size_t kMaxUnansweredPerAddress = 4;
/// A player who has been silent this long, when their identity is shown again, has crashed.
constexpr double kCrashedAfterS = 0.6;

}  // namespace

void Host::admit_or_expire() {
  const auto older_than = [this](Tick tick, int seconds) {
    return game_.now() - tick > Tick{seconds} * config_.rules.tick_hz;
  };
  std::vector<PeerId> due;
  for (const auto& [peer, connection] : connections_) {
    if (connection.player == nullptr || (connection.is_guest() && older_than(connection.player->last_heard, kMuteS)))
      due.push_back(peer);
  }
  int handshakes = 0;
  for (const PeerId peer : due) {
    if (!connections_.contains(peer)) continue;
    Connection& connection = connections_.at(peer);
    if (connection.player != nullptr) {
      turn_away(peer, "the host heard nothing from this client for too long");
    } else if (connection.waiting) {
      try_to_admit(peer);
    } else if (older_than(connection.opened, kHelloWithinS)) {
      turn_away(peer, "the host heard no greeting in time");
    } else if (connection.hello && handshakes < kHandshakesPerTick) {
      ++handshakes;
      answer_hello(peer, connection);
    }
  }
}

std::vector<Seat> Host::held_seats() const {
  std::vector<Seat> held;
  for (const Absentee& absentee : absentees_) {
    if (absentee.seat_held_until > game_.now()) held.push_back(absentee.standing.seat);
  }
  return held;
}

void Host::handle_greeting(PeerId peer, Connection& connection, const std::optional<ClientMessage>& message) {
  if (connection.waiting) return;
  const Sealed* const sealed = message ? std::get_if<Sealed>(&*message) : nullptr;
  if (sealed != nullptr && connection.session) return check_join(peer, connection, *sealed);
  const Hello* const hello = message ? std::get_if<Hello>(&*message) : nullptr;
  if (hello == nullptr || connection.session)
    return turn_away(peer, "this is a Blueline host, and that was no greeting");
  if (hello->version != kProtocolVersion) {
    return turn_away(peer,
                     fmt::format("the host speaks protocol {} and this client {}; use the same version of Blueline",
                                 kProtocolVersion, hello->version));
  }
  connection.hello = *hello;
}

void Host::answer_hello(PeerId peer, Connection& connection) {
  const Hello hello = *std::exchange(connection.hello, std::nullopt);
  const Handshake handshake(Handshake::Side::host, needs_password(peer) ? config_.password : "", hello.nonce);
  connection.session = handshake.finish(hello.share);
  if (!connection.session) return turn_away(peer, "this is a Blueline host, and that was no greeting");
  mail_.send(peer, HostHello{needs_password(peer), handshake.share()});
  if (!needs_password(peer)) return;

  std::vector<PeerId> unanswered;
  for (const auto& [other, caller] : connections_) {
    if (caller.session && caller.player == nullptr && needs_password(other) && caller.address == connection.address &&
        other != peer)
      unanswered.push_back(other);
  }
  if (unanswered.size() >= kMaxUnansweredPerAddress)
    turn_away(unanswered[0], "too many connections from this address are waiting to give the password");
}

void Host::check_join(PeerId peer, Connection& connection, const Sealed& sealed) {
  Session& session = *connection.session;
  const std::optional<Bytes> opened = session.to_host.open(sealed.bytes);
  if (needs_password(peer)) {
    if (const Result<> known = gate_.admit(opened.has_value(), connection.address, now_s()); !known)
      return turn_away(peer, known.error());
  }
  const std::optional<ClientMessage> message = opened ? decode_client_message(*opened, game_.now()) : std::nullopt;
  const Join* const join = message ? std::get_if<Join>(&*message) : nullptr;
  if (join == nullptr) return turn_away(peer, "this is a Blueline host, and that was no greeting");
  mail_.seal_for(peer, std::move(session.to_player));
  if (join->identity && !is_genuine(*join->identity, session.binding))
    return turn_away(peer, "this client showed an identity that is not its own");
  connection.waiting = *join;
  connection.opened = game_.now();
  try_to_admit(peer);
}

void Host::try_to_admit(PeerId peer) {
  Connection& connection = connections_.at(peer);
  const std::optional<IdentityProof>& proof = connection.waiting->identity;
  // Two clients of one person, under one name, show the same identity. The first keeps its seat if it is still talking.
  const auto holder = std::ranges::find_if(
      connections_, [&](const auto& entry) { return proof && entry.second.identity == proof->public_key; });
  bool holds_identity = proof.has_value();
  if (holder != connections_.end()) {
    const auto crashed_after = static_cast<Tick>(kCrashedAfterS * config_.rules.tick_hz);
    const Tick heard = holder->second.player->last_heard;
    if (game_.now() - heard >= crashed_after) {
      mail_.turn_away(holder->first, "this player has joined again from another window");
      drop(holder->first, Arrival::Kind::lost);
    } else if (heard - connection.opened < crashed_after / 2) {
      return;
    } else {
      holds_identity = false;
    }
  }
  if (holds_identity) connection.identity = proof->public_key;
  seat(peer, connection, *std::exchange(connection.waiting, std::nullopt));
}

void Host::seat(PeerId peer, Connection& connection, const Join& join) {
  const auto reservation = reservations_.extract(peer);
  const auto returning = std::ranges::find(absentees_, connection.identity,
                                           [](const Absentee& absentee) { return std::optional(absentee.identity); });
  std::vector<Seat> held = held_seats();
  if (returning != absentees_.end() && returning->seat_held_until > game_.now())
    std::erase(held, returning->standing.seat);
  const auto held_count = static_cast<int>(held.size());
  if (game_.roster().size() + held_count >= kMaxPlayers ||
      (!reservation && guests() + held_count >= config_.max_players)) {
    return turn_away(peer, "the match is full; try again when someone leaves, or raise --max-players on the host");
  }

  Standing standing{.seat = game_.roster().free_seat(held),
                    .name = join.name,
                    .role = reservation ? reservation.mapped().role : join.role,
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
  if (join.identity) player.pseudonym = pseudonym_of(join.identity->public_key);

  const RuleTimeline& rules = game_.timeline();
  mail_.send(peer, Welcome{player.seat(), game_.now(), spread_seed, kFirstAction, model_names(), map_offer(),
                           on_wire(rules.edition_at(game_.now()))});
  for (const Edition& edition : rules.editions()) {
    if (edition.from > game_.now()) mail_.send(peer, on_wire(edition));
  }
  if (!standing.is_guest) return;
  if (common_link_) mail_.send(peer, *common_link_);
  if (comings_and_goings_.take(now_s())) game_.announce(player.standing.name + (is_back ? " joined again" : " joined"));
}

}  // namespace blueline
