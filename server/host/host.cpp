#include "server/host/host.hpp"

#include "shared/core/overloaded.hpp"

namespace blueline {
namespace {

constexpr int kHelloWithinS = 10;
/// Several times what an honest player sends, even in a rush after a stall.
constexpr int kMaxMessagesPerS = 1000;
/// Counters start just short of wrapping, so that every match tests it.
constexpr Serial kFirstAction = 65500;

}  // namespace

Host::Host(HostConfig config)
    : config_(std::move(config)),
      book_(model_names()),
      game_(config_.map, {config_.first_tick, config_.preset, std::make_shared<Rules>(config_.rules)}, config_.seed,
            mail_),
      random_(config_.seed, 1) {}

void Host::tick(double now_s, std::span<const Arrival> arrivals) {
  for (const Arrival& arrival : arrivals) handle(arrival);
  std::erase_if(connections_, [this](const auto& entry) {
    const bool silent = entry.second.player == nullptr &&
                        game_.now() - entry.second.opened > Tick{kHelloWithinS} * config_.rules.tick_hz;
    if (silent) mail_.turn_away(entry.first, "the host heard no greeting in time");
    return silent;
  });
  game_.tick(now_s);
}

void Host::handle(const Arrival& arrival) {
  if (arrival.kind == Arrival::Kind::connected) {
    connections_.try_emplace(arrival.peer, Connection{game_.now()});
    return;
  }
  const auto found = connections_.find(arrival.peer);
  if (found == connections_.end()) return;
  if (arrival.kind == Arrival::Kind::disconnected) return drop(arrival.peer);

  Connection& connection = found->second;
  if (game_.now() - connection.second_began >= config_.rules.tick_hz) {
    connection.second_began = game_.now();
    connection.messages_this_second = 0;
  }
  if (++connection.messages_this_second > kMaxMessagesPerS) return;
  const std::optional<ClientMessage> message = decode_client_message(arrival.bytes, game_.now());
  if (!message || std::holds_alternative<Hello>(*message) != (connection.player == nullptr)) return;

  Participant* const player = connection.player;
  std::visit(Overloaded{
                 [&](const Hello& hello) { admit(arrival.peer, connection, hello); },
                 [&](const MapRequest& request) { send_map(connection, request); },
                 [&](const AdminCommand& command) { obey(connection, command); },
                 [&](const Profile& profile) {
                   if (std::exchange(player->standing.link, profile.link) != profile.link) game_.standings_changed();
                   player->standing.ping_ms = profile.ping_ms;
                   player->profile = profile;
                 },
                 [&](const Input& input) {
                   player->latency.add(input, arrival.at_s, game_.now());
                   player->commands.add(input, game_.now());
                   player->armoury.add(input);
                 },
             },
             *message);
}

void Host::admit(PeerId peer, Connection& connection, const Hello& hello) {
  const auto reservation = reservations_.extract(peer);
  const auto guests = std::ranges::count_if(connections_, [](const auto& entry) { return entry.second.is_guest; });
  const bool full = game_.roster().size() >= kMaxPlayers || (!reservation && guests >= config_.max_players);
  if (hello.version != kProtocolVersion || full) {
    mail_.turn_away(
        peer, hello.version == kProtocolVersion
                  ? "the match is full; try again when someone leaves, or raise --max-players on the host"
                  : fmt::format("the host speaks protocol {} and this client {}; use the same version of Blueline",
                                kProtocolVersion, hello.version));
    connections_.erase(peer);
    return;
  }

  const std::uint64_t spread_seed = random_.bits();
  Participant& player =
      game_.join(peer, hello.name, reservation ? reservation.mapped().role : hello.role, spread_seed, kFirstAction);
  if (reservation) player.post = reservation.mapped().post;
  connection.player = &player;
  connection.is_guest = !reservation;
  connection.challenge = digest_of(fmt::format("{} {} {}", config_.seed, peer, game_.now()));

  const Map& map = *config_.map;
  const RuleTimeline& rules = game_.timeline();
  mail_.send(peer, Welcome{player.seat(), game_.now(), spread_seed, kFirstAction, connection.challenge, model_names(),
                           std::filesystem::path(map.name).stem().string(), map.digest,
                           static_cast<std::uint32_t>(map.text.size()), on_wire(rules.edition_at(game_.now()))});
  if (rules.newest().from > game_.now()) mail_.send(peer, on_wire(rules.newest()));
  if (connection.is_guest) game_.announce(player.standing.name + " joined");
}

void Host::send_map(Connection& connection, const MapRequest& request) {
  const std::string& text = config_.map->text;
  if (request.offset != connection.map_bytes_sent || request.offset >= text.size()) return;
  MapChunk chunk{text.substr(request.offset, kMapChunkBytes)};
  connection.map_bytes_sent += chunk.text.size();
  mail_.send(connection.player->peer, std::move(chunk));
}

void Host::obey(Connection& connection, const AdminCommand& command) {
  Participant& player = *connection.player;
  if (!signed_by(config_.admin_key, admin_signed_text(connection.challenge, connection.admin_commands, command.text),
                 command.signature)) {
    return mail_.send(player.peer, Notice{"Only the player who started the host can change the match", true});
  }
  ++connection.admin_commands;
  if (!std::exchange(player.standing.admin, true)) game_.standings_changed();
  requests_.push_back({player.peer, player.standing.name, command.text});
}

void Host::drop(PeerId peer) {
  const Connection connection = connections_.extract(peer).mapped();
  reservations_.erase(peer);
  if (connection.player == nullptr) return;
  const std::string name = connection.player->standing.name;
  game_.leave(connection.player->seat());
  if (connection.is_guest) game_.announce(name + " left");
}

RulesChange Host::on_wire(const Edition& edition) const {
  return {edition.from, edition.preset, values_of(book_, *edition.rules)};
}

void Host::change_rules(const std::string& preset, const Rules& rules) {
  game_.roster().broadcast(on_wire(game_.change_rules(preset, rules)), mail_);
}

void Host::close() {
  for (const auto& [peer, connection] : connections_) mail_.turn_away(peer, "the host has stopped");
}

}  // namespace blueline
