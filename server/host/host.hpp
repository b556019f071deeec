#pragma once

#include <unordered_map>

#include "server/host/game.hpp"

namespace blueline {

inline constexpr int kDefaultMaxPlayers = 32;

struct HostConfig {
  MapPtr map;
  std::string preset;
  Rules rules;
  std::uint64_t seed = 0;
  Digest admin_key{};
  int max_players = kDefaultMaxPlayers;  ///< not counting the host's own bots and dummies
  Tick first_tick = 1000;
};

/// A place kept for one of the host's own players.
struct Reservation {
  Role role = Role::bot;
  std::optional<Spawn> post;
};

/// A console command whose signature was good.
struct AdminRequest {
  PeerId peer = 0;
  std::string name;
  std::string text;
};

/// The host's side of every connection: it admits players to the game and reads their messages.
/// It owns no clock, socket or file; it is handed the time and what arrived, and leaves packets in its mail.
class Host {
 public:
  explicit Host(HostConfig config);

  void tick(double now_s, std::span<const Arrival> arrivals);
  Mail& mail() { return mail_; }
  /// The admins' commands since the last call.
  std::vector<AdminRequest> take_requests() { return std::exchange(requests_, {}); }

  /// Call before the peer says hello.
  void reserve(PeerId peer, const Reservation& reservation) { reservations_[peer] = reservation; }
  void change_rules(const std::string& preset, const Rules& rules);
  /// Says goodbye to everyone.
  void close();

  const RuleBook& book() const { return book_; }
  Game& game() { return game_; }
  const Game& game() const { return game_; }

 private:
  struct Connection {
    Tick opened = 0;
    Participant* player = nullptr;
    bool is_guest = false;
    Digest challenge{};
    std::uint64_t admin_commands = 0;
    std::uint32_t map_bytes_sent = 0;
    Tick second_began = 0;
    int messages_this_second = 0;
  };

  void handle(const Arrival& arrival);
  void admit(PeerId peer, Connection& connection, const Hello& hello);
  void send_map(Connection& connection, const MapRequest& request);
  void obey(Connection& connection, const AdminCommand& command);
  void drop(PeerId peer);
  RulesChange on_wire(const Edition& edition) const;

  HostConfig config_;
  RuleBook book_;
  Mail mail_;
  Game game_;
  Random random_;
  std::map<PeerId, Connection> connections_;
  std::unordered_map<PeerId, Reservation> reservations_;
  std::vector<AdminRequest> requests_;
};

}  // namespace blueline
