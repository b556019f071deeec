#include "tests/support/answerer.hpp"
#include "tests/support/bout.hpp"
#include "tests/support/caller.hpp"

namespace blueline {
namespace {

const Digest kSealedAdminKey = digest_of("admin");

HostConfig guarded_by(const std::string& password) {
  HostConfig config = endless_match(proving_ground(), rules_of("h3"), 1);
  config.password = password;
  config.admin_key = kSealedAdminKey;
  return config;
}

/// A host and a player, with all that passes between them in the test's hands.
struct Tapped {
  Tapped(const std::string& password, PlayerConfig config) : host(guarded_by(password)), player(std::move(config)) {}

  void run(int ticks) {
    for (; ticks > 0; --ticks) {
      now_s += 1.0 / 60;
      player.receive(now_s, std::exchange(for_player, {}));
      if (player.playing()) player.act({});
      for (const Cue& cue : player.cues()) cues.push_back(cue);
      for (const Packet& packet : std::exchange(player.outbox(), {}))
        for_host.push_back({Arrival::Kind::packet, 1, now_s, up.emplace_back(packet).bytes});
      host.tick(now_s, std::exchange(for_host, {}));
      for (const Packet& packet : std::exchange(host.mail().packets, {})) {
        const Arrival::Kind kind = packet.delivery == Delivery::hang_up ? Arrival::Kind::left : Arrival::Kind::packet;
        for_player.push_back({kind, 0, now_s, down.emplace_back(packet).bytes});
      }
    }
  }

  /// Whether any packet holds the text, at any of the eight places that the wire's bits could put it.
  bool shows(std::string_view text) const {
    std::string heard;
    for (const std::vector<Packet>* packets : {&up, &down}) {
      for (const Packet& packet : *packets) {
        for (int shift = 0; shift < 8; ++shift) {
          for (std::size_t i = 0; i < packet.bytes.size(); ++i)
            heard += static_cast<char>(
                (packet.bytes[i] | (i + 1 < packet.bytes.size() ? packet.bytes[i + 1] << 8 : 0)) >> shift);
        }
      }
    }
    return mentions(heard, text);
  }

  Host host;
  Player player;
  double now_s = 0;
  std::vector<Arrival> for_host{{Arrival::Kind::connected, 1}};
  std::vector<Arrival> for_player{{Arrival::Kind::connected}};
  std::vector<Packet> up;
  std::vector<Packet> down;
  std::vector<Cue> cues;
};

const PlayerConfig kSecretive{
    .name = "Adelheid", .admin_key = kSealedAdminKey, .password = "open sesame", .identity = digest_of("mine")};

template <class Kind>
bool has(const std::vector<Cue>& cues) {
  return std::ranges::any_of(cues, [](const Cue& cue) { return std::holds_alternative<Kind>(cue); });
}

TEST_CASE("a listener reads no name, chat, command or identity, with a password or without") {
  for (const std::string password : {"", "open sesame"}) {
    PlayerConfig config = kSecretive;
    config.password = password;
    Tapped tapped(password, config);
    tapped.run(30);
    tapped.player.say("meet at the bridge");
    tapped.player.command("set rifle.damage=9");
    tapped.player.vote(Vote::Choice::first);
    tapped.run(30);
    REQUIRE(has<Said>(tapped.cues));
    REQUIRE(tapped.host.take_requests().back().text == "set rifle.damage=9");
    const Digest key = prove_identity(*config.identity, {}).public_key;
    for (const std::string& secret :
         {config.name, std::string("bridge"), std::string("rifle"), std::string(key.begin(), key.end())})
      CHECK_FALSE(tapped.shows(secret));
    for (const Packet& packet : tapped.up) {
      const ClientMessage message = decode_client_message(packet.bytes, 0).value();
      CHECK(std::holds_alternative<Input>(message) == (packet.delivery == Delivery::unreliable));
      CHECK((travels_open(message) || std::holds_alternative<Sealed>(message)));
    }
    // The search does find what travels as it is.
    tapped.up.push_back({.bytes = encode(Chat{"meet at the bridge"})});
    CHECK(tapped.shows("bridge"));
  }
}

TEST_CASE("chat, votes and goodbyes that come unsealed are ignored") {
  Tapped tapped("open sesame", kSecretive);
  tapped.run(30);
  for (const ClientMessage& forged : {ClientMessage(Chat{"forged"}), ClientMessage(Vote{})})
    tapped.for_host.push_back({Arrival::Kind::packet, 1, 0, encode(forged)});
  for (const HostMessage& forged : {HostMessage(Said{"Host", "forged"}), HostMessage(Farewell{"forged"})})
    tapped.for_player.push_back(Answerer::as_is(encode(forged)));
  tapped.run(5);
  CHECK_FALSE(has<Said>(tapped.cues));
  CHECK(tapped.host.take_notes().empty());
  CHECK(tapped.player.playing());
}

TEST_CASE("a sealed message that is altered or sent again ends the connection as lost, and does nothing") {
  for (const bool altered : {false, true}) {
    Tapped tapped("open sesame", kSecretive);
    tapped.run(30);
    tapped.player.command("kick everyone");
    if (altered) tapped.player.outbox().back().bytes.back() ^= 1;
    if (!altered) tapped.player.outbox().push_back(tapped.player.outbox().back());
    tapped.host.take_requests();
    tapped.run(3);
    CHECK(tapped.host.take_requests().size() == (altered ? 0 : 1));
    CHECK(tapped.player.lost());
  }
}

TEST_CASE("a recording of a whole join opens no other connection") {
  Tapped tapped("open sesame", kSecretive);
  tapped.run(30);
  REQUIRE(tapped.host.guests() == 1);
  Host other(guarded_by("open sesame"));
  other.tick(0, {{{Arrival::Kind::connected, 1}}});
  for (const Packet& packet : tapped.up) other.tick(0, {{{Arrival::Kind::packet, 1, 0, packet.bytes}}});
  CHECK(other.guests() == 0);
}

TEST_CASE("a false host learns nothing from a player unless its one guess at the password is right") {
  for (const std::string guess : {"", "open barley", "open sesame"}) {
    Player player(kSecretive);
    Answerer false_host(player, guess);
    CHECK(false_host.take_messages().size() == (guess == kSecretive.password ? 1 : 0));
    player.receive(0, {{false_host.sealed(encode(Notice{}))}});
    CHECK(player.ending().has_value() == (guess != kSecretive.password));
  }
}

TEST_CASE("what a host is shown of an identity, or of the admin key, passes at no other host") {
  PlayerConfig config = kSecretive;
  config.password.clear();
  Player player(config);
  Answerer false_host(player);
  const auto join = std::get<Join>(false_host.take_messages().at(0));
  Host real(guarded_by(""));
  Caller impostor(real, 1);
  real.tick(0, {{impostor.packet(join)}});
  CHECK(real.guests() == 0);

  // The false host joins under its own name, and passes the real host's welcome on, to be given commands.
  Caller relay(real, 2);
  real.tick(0, {{relay.packet(Join{"Relay"})}});
  player.receive(0, {{false_host.sealed(relay.take_mail().at(0))}});
  player.command("quit");
  const auto command = std::get<AdminCommand>(false_host.take_messages().back());
  real.tick(0, {{relay.packet(command)}});
  CHECK(real.take_requests().empty());
  real.tick(
      0, {{relay.packet(AdminCommand{"quit", sign(kSealedAdminKey, admin_signed_text(relay.binding(), 0, "quit"))})}});
  CHECK(real.take_requests().size() == 1);
}

TEST_CASE("a crowd of callers is answered a few in each tick") {
  Host host(guarded_by(""));
  const Handshake handshake(Handshake::Side::player, "", {});
  std::vector<Arrival> crowd;
  for (PeerId peer = 1; peer <= 40; ++peer) {
    crowd.push_back({Arrival::Kind::connected, peer});
    crowd.push_back({Arrival::Kind::packet, peer, 0, encode(Hello{kProtocolVersion, {}, handshake.share()})});
  }
  host.tick(0, crowd);
  CHECK(host.mail().packets.size() < 10);
  for (int tick = 0; tick < 10; ++tick) host.tick(0, {});
  CHECK(host.mail().packets.size() == 40);
}

}  // namespace
}  // namespace blueline
