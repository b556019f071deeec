#include "server/host/host.hpp"
#include "server/lab/ground.hpp"
#include "shared/os/files.hpp"
#include "shared/player/player.hpp"
#include "shared/protocol/discovery_messages.hpp"
#include "tests/support/caller.hpp"

namespace blueline {
namespace {

void save(const std::filesystem::path& path, std::string_view content) {
  if (!write_file(path, content, IfExists::replace)) std::abort();
}

/// Writes packets in the form that `pieces` cuts up.
void write_seed(const std::filesystem::path& folder, std::span<const Packet> packets) {
  std::string seed;
  for (const Packet& packet : packets) {
    seed += {static_cast<char>(packet.bytes.size()), static_cast<char>(packet.bytes.size() >> 8)};
    seed.append(packet.bytes.begin(), packet.bytes.end());
  }
  for (const std::string& padded : {seed, seed + '\0'}) save(folder / hex(digest_of(padded)), padded);
}

/// Two players shoot at each other for a second; what the first one says and hears in the open is kept.
void write_match(const std::filesystem::path& corpus) {
  Host host({proving_ground(), "h3", RuleBook(model_names()).defaults()});
  std::deque<Player> players;
  std::array<std::vector<Arrival>, 2> for_players{{{{Arrival::Kind::connected}}, {{Arrival::Kind::connected}}}};
  std::vector<Arrival> for_host{{Arrival::Kind::connected, 0}, {Arrival::Kind::connected, 1}};
  std::vector<Packet> said;
  std::vector<Packet> heard;
  for (int tick = 0; tick < 60; ++tick) {
    for (PeerId peer = 0; peer < 2; ++peer) {
      if (tick == 0)
        players.emplace_back(
            PlayerConfig{.profile = {.wants_reports = true, .wants_comparison = true}, .admin_key = Digest{}});
      players[peer].receive(tick / 60.0, std::exchange(for_players[peer], {}));
      if (players[peer].playing()) players[peer].act({.move = kForward * static_cast<float>(peer), .fire = true});
      for (const Packet& packet : std::exchange(players[peer].outbox(), {})) {
        for_host.push_back({Arrival::Kind::packet, peer, tick / 60.0, packet.bytes});
        if (peer == 0 && packet.delivery == Delivery::unreliable) said.push_back(packet);
      }
    }
    host.tick(tick / 60.0, std::exchange(for_host, {}));
    for (const Packet& packet : std::exchange(host.mail().packets, {})) {
      for_players[packet.peer].push_back({Arrival::Kind::packet, 0, tick / 60.0, packet.bytes});
      const std::optional<HostMessage> message = decode_host_message(packet.bytes, 0);
      if (packet.peer == 0 && message && travels_open(*message)) heard.push_back(packet);
    }
    if (tick % 10 != 9) continue;
    write_seed(corpus / "client_messages", std::exchange(said, {}));
    write_seed(corpus / "host_messages", std::exchange(heard, {}));
  }
}

/// A client says each kind of thing that is sealed. The fuzzers do the sealing, so both directions are kept opened.
void write_sealed(const std::filesystem::path& corpus) {
  Host host({proving_ground(), "h3", RuleBook(model_names()).defaults()});
  Caller caller(host, 1);
  std::vector<Packet> said;
  for (const ClientMessage& message : std::vector<ClientMessage>{
           Join{"name", Role::person, prove_identity({}, caller.binding())}, MapRequest{}, Profile{.link = {1, 1, 1}},
           Chat{"text"}, AdminCommand{"text"}, Vote{}, Bookmark{}, Hello{}}) {
    said.push_back({.bytes = encode(message)});
    host.tick(0, {{caller.packet(message)}});
  }
  write_seed(corpus / "client_messages", said);
  std::vector<Packet> heard;
  for (Bytes& message : caller.take_mail()) heard.push_back({.bytes = std::move(message)});
  write_seed(corpus / "host_messages", heard);
}

}  // namespace
}  // namespace blueline

/// Starts each fuzzer's corpus, in the folder given, with real traffic.
int main(int /*argc*/, char** argv) {
  using namespace blueline;
  const std::filesystem::path corpus = argv[1];
  write_match(corpus);
  write_sealed(corpus);
  for (const Bytes& bytes : {encode_probe(1), encode(Advert{.name = "name"})}) {
    save(corpus / "discovery" / std::to_string(bytes.size()), std::string(bytes.begin(), bytes.end()));
  }
  const std::string more = fmt::format(
      R"({{ "classname" "trigger_teleport" "target" "t" {0} }} {{ "classname" "trigger_push" "angle" "-1" {0} }} {{ "classname" "light" "targetname" "t" "origin" "0 0 99" "_color" "1 1 0" }})"
      R"( {{ "classname" "func_group" "_tb_id" "1" "_tb_layer_omit_from_export" "0" {1} {{ patchDef2 {{ ( ) }} }} {{ brushDef {{ }} }} }})",
      box_brush({{0, 0, 0}, {1, 1, 1}}), box_brush({{0, 0, 0}, {1, 1, 1}}, "*lava"));
  save(corpus / "map" / "seed", proving_ground()->text + more);
}
