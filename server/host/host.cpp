#include "server/host/host.hpp"

#include "shared/core/compression.hpp"
#include "shared/core/overloaded.hpp"
#include "shared/core/text.hpp"

namespace blueline {
namespace {

/// How long the seat of a guest who dropped out stays theirs.
constexpr int kSeatHeldS = 90;
constexpr std::size_t kMaxAbsentees = 256;
/// Each pause is a change of rules, so a client cannot have one at every tick.
constexpr int kPauseChecksPerS = 10;

}  // namespace

PackedMap::PackedMap(MapPtr loaded) : map(std::move(loaded)), bytes(compress(map->text)) {}

Host::Host(HostConfig config)
    : config_(std::move(config)),
      book_(model_names()),
      game_(std::move(config_.map), {config_.first_tick, config_.preset, std::make_shared<Rules>(config_.rules)},
            config_.seed, mail_),
      random_(config_.seed, 1),
      packed_map_(PackedMap(game_.map()).bytes) {}

void Host::tick(double now_s, std::span<const Arrival> arrivals) {
  for (const Arrival& arrival : arrivals) handle(arrival);
  admit_or_expire();
  if (game_.now() % (config_.rules.tick_hz / kPauseChecksPerS) == 0) settle_pause();
  game_.tick(now_s);
}

void Host::handle(const Arrival& arrival) {
  if (arrival.kind == Arrival::Kind::connected) {
    connections_.try_emplace(arrival.peer, Connection{game_.now(), arrival.address});
    return;
  }
  const auto found = connections_.find(arrival.peer);
  if (found == connections_.end()) return;
  if (arrival.kind != Arrival::Kind::packet) return drop(arrival.peer, arrival.kind);

  Connection& connection = found->second;
  const std::optional<ClientMessage> message = decode_client_message(arrival.bytes, game_.now());
  // An input can be dropped, since the next repeats it. Anything else cannot, so too much of it ends the connection.
  if (!message || std::holds_alternative<Input>(*message)) {
    if (!connection.inputs.take(now_s())) return;
  } else if (!connection.requests.take(now_s())) {
    return turn_away(arrival.peer, "this client sent more than the limit of 150 requests a second");
  }
  if (connection.player == nullptr) return handle_greeting(arrival.peer, connection, message);
  if (!message) return;
  if (travels_open(*message)) return handle(connection, *message, arrival.at_s);
  const Sealed* const sealed = std::get_if<Sealed>(&*message);
  if (sealed == nullptr) return;
  const std::optional<Bytes> opened = connection.session->to_host.open(sealed->bytes);
  if (!opened) {
    // Nothing after it would open either. To the client this is a lost connection, so it calls again.
    mail_.packets.push_back({arrival.peer, Delivery::hang_up});
    return drop(arrival.peer, Arrival::Kind::lost);
  }
  if (const std::optional<ClientMessage> inner = decode_client_message(*opened, game_.now()))
    handle(connection, *inner, arrival.at_s);
}

void Host::handle(Connection& connection, const ClientMessage& message, double arrived_s) {
  Participant* const player = connection.player;
  player->last_heard = game_.now();
  std::visit(Overloaded{
                 [](const Hello&) {},
                 [](const Join&) {},
                 [](const Sealed&) {},
                 [&](const MapRequest& request) { send_map(connection, request); },
                 [&](const AdminCommand& command) { obey(connection, command); },
                 [&](const Chat& chat) { pass_on(connection, chat); },
                 [&](const auto& note) {
                   if (connection.notes.take(now_s())) notes_.push_back({player->peer, player->seat(), note});
                 },
                 [&](const Profile& profile) { game_.set_profile(*player, profile); },
                 [&](const Input& input) {
                   player->latency.add(input, arrived_s, game_.now());
                   player->commands.add(input, game_.now());
                   player->armoury.add(input);
                   const bool moved =
                       std::ranges::adjacent_find(input.commands, std::not_equal_to{}) != input.commands.end();
                   if (moved || !input.actions.empty()) player->last_touched = game_.now();
                 },
             },
             message);
}

MapOffer Host::map_offer() const {
  const Map& map = *game_.map();
  return {game_.map_edition(), map.title(), map.digest, static_cast<std::uint32_t>(packed_map_.size())};
}

void Host::send_map(Connection& connection, const MapRequest& request) {
  if (request.edition != game_.map_edition() || request.offset != connection.map_bytes_sent ||
      request.offset >= packed_map_.size())
    return;
  MapChunk chunk{request.edition, packed_map_.substr(request.offset, kMapChunkBytes)};
  connection.map_bytes_sent += chunk.data.size();
  mail_.send(connection.player->peer, std::move(chunk));
}

void Host::change_map(PackedMap map) {
  game_.change_map(std::move(map.map));
  packed_map_ = std::move(map.bytes);
  for (auto& [peer, connection] : connections_) connection.map_bytes_sent = 0;
  game_.roster().broadcast(map_offer(), mail_);
}

void Host::complain(Connection& connection, std::string text) {
  if (connection.complaints.take(now_s())) mail_.send(connection.player->peer, Notice{std::move(text), true});
}

void Host::obey(Connection& connection, const AdminCommand& command) {
  Participant& player = *connection.player;
  if (!signed_by(config_.admin_key,
                 admin_signed_text(connection.session->binding, connection.admin_commands, command.text),
                 command.signature)) {
    return complain(connection, "Only the player who started the host can change the match");
  }
  ++connection.admin_commands;
  if (!std::exchange(player.standing.admin, true)) game_.standings_changed();
  requests_.push_back({player.peer, player.standing.name, command.text});
}

void Host::pass_on(Connection& connection, const Chat& chat) {
  if (trim(chat.text).empty()) return;
  if (!connection.chat.take(now_s())) return complain(connection, "Not sent: chat is limited to one line a second");
  game_.say(connection.player->standing.name, chat.text);
}

void Host::turn_away(PeerId peer, std::string reason) {
  mail_.turn_away(peer, std::move(reason));
  drop(peer, Arrival::Kind::left);
}

void Host::drop(PeerId peer, Arrival::Kind how) {
  const Connection connection = std::move(connections_.extract(peer).mapped());
  mail_.forget(peer);
  reservations_.erase(peer);
  if (connection.player == nullptr) return;
  const Standing standing = connection.player->standing;
  const bool lost = how == Arrival::Kind::lost;
  if (connection.identity) {
    // One address cannot fill the match with held seats by crashing under new names.
    for (Absentee& absentee : absentees_) {
      if (lost && absentee.address == connection.address) absentee.seat_held_until = 0;
    }
    const auto own_oldest = std::ranges::find(absentees_, connection.address, &Absentee::address);
    if (absentees_.size() == kMaxAbsentees)
      absentees_.erase(own_oldest != absentees_.end() ? own_oldest : absentees_.begin());
    absentees_.push_back({*connection.identity, connection.address, standing, game_.match_number(),
                          lost ? game_.now() + Tick{kSeatHeldS} * config_.rules.tick_hz : 0});
  }
  game_.leave(standing.seat);
  if (standing.is_guest && comings_and_goings_.take(now_s()))
    game_.announce(standing.name + (lost ? " lost the connection" : " left"));
}

bool Host::kick(PeerId peer) {
  const bool is_guest = connections_.at(peer).is_guest();
  if (is_guest) turn_away(peer, "the admin has removed you from the match");
  return is_guest;
}

int Host::guests() const {
  return static_cast<int>(
      std::ranges::count_if(connections_, [](const auto& entry) { return entry.second.is_guest(); }));
}

void Host::set_common_link(const std::optional<LinkOrder>& order) {
  common_link_ = order;
  for (const auto& [peer, connection] : connections_) {
    if (connection.is_guest()) mail_.send(peer, order.value_or(LinkOrder{.released = true}));
  }
}

RulesChange Host::on_wire(const Edition& edition) const {
  return {edition.from, edition.preset, values_of(book_, *edition.rules), edition.rules->paused};
}

void Host::announce_rules(const std::string& preset, const Rules& rules) {
  game_.roster().broadcast(on_wire(game_.change_rules(preset, rules)), mail_);
}

void Host::change_rules(const std::string& preset, Rules rules) {
  const Edition& newest = game_.timeline().newest();
  rules.paused = newest.rules->paused;
  if (rules != *newest.rules || preset != newest.preset) announce_rules(preset, rules);
}

void Host::set_paused(bool paused) {
  paused_by_order_ = paused;
  settle_pause();
}

void Host::settle_pause() {
  const auto in_menu = [](const Participant& player) {
    return player.profile && player.profile->in_menu && player.standing.role == Role::person &&
           !player.standing.spectating;
  };
  const bool paused =
      paused_by_order_ || (!game_.blind() && guests() == 1 && std::ranges::any_of(game_.roster().all(), in_menu));
  const Edition newest = game_.timeline().newest();
  if (paused == newest.rules->paused) return;
  Rules rules = *newest.rules;
  rules.paused = paused;
  announce_rules(newest.preset, rules);
}

void Host::close() {
  for (const auto& [peer, connection] : connections_) {
    mail_.send(peer, HostStopping{});
    mail_.packets.push_back({peer, Delivery::hang_up});
  }
}

}  // namespace blueline
