#pragma once

#include <unordered_map>

#include "server/host/game.hpp"
#include "server/host/password_gate.hpp"

namespace blueline {

inline constexpr int kDefaultMaxPlayers = 32;

struct HostConfig {
  MapPtr map;
  std::string preset;
  Rules rules;
  std::uint64_t seed = 0;
  Digest admin_key{};
  int max_players = kDefaultMaxPlayers;  ///< not counting the host's own bots and dummies
  std::string password;                  ///< empty for none
  Tick first_tick = 1000;
};

/// A map, and its text compressed for players to download. That takes too long for a tick if the map is large.
struct PackedMap {
  PackedMap(MapPtr loaded);

  MapPtr map;
  std::string bytes;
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

/// What a player has said for the record.
struct PlayerNote {
  PeerId peer = 0;
  Seat seat = 0;
  std::variant<Bookmark, Vote> content;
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

  std::vector<PlayerNote> take_notes() { return std::exchange(notes_, {}); }

  /// Call before the peer says hello.
  void reserve(PeerId peer, const Reservation& reservation) { reservations_[peer] = reservation; }
  void change_rules(const std::string& preset, Rules rules);
  /// The match is also paused while its only guest is in a menu.
  void set_paused(bool paused);
  bool paused_by_order() const { return paused_by_order_; }
  /// Everyone spawns again as soon as they have the map. Scores stay.
  void change_map(PackedMap map);
  /// A link for every guest, now and when they join; or none.
  void set_common_link(const std::optional<LinkOrder>& order);
  /// False if it is one of the host's own players.
  bool kick(PeerId peer);
  /// Says goodbye to everyone.
  void close();

  /// Whether nobody is connected, not even a bot.
  bool is_empty() const { return connections_.empty(); }
  int guests() const;
  /// Seats that are kept for guests who dropped out.
  std::vector<Seat> held_seats() const;
  const std::optional<LinkOrder>& common_link() const { return common_link_; }
  const RuleBook& book() const { return book_; }
  Game& game() { return game_; }
  const Game& game() const { return game_; }

 private:
  struct Connection {
    Tick opened = 0;
    std::uint32_t address = 0;
    std::optional<Hello> hello;      ///< until it is answered
    std::optional<Session> session;  ///< from then on; once they have joined, the mail has its stream to them
    std::optional<Join> waiting;     ///< while it is not yet clear whether another with their identity is still here
    std::optional<Digest> identity;  ///< their public key, if it holds their seat and score
    Participant* player = nullptr;

    std::uint64_t admin_commands = 0;
    std::uint32_t map_bytes_sent = 0;
    Allowance inputs{1000, 500};
    Allowance requests{300, 150};
    Allowance chat{5, 1};
    Allowance notes{5, 1};
    Allowance complaints{3, 1};

    bool is_guest() const { return player != nullptr && player->standing.is_guest; }
  };

  /// A guest who has gone, and whose score is kept for them.
  struct Absentee {
    Digest identity{};
    std::uint32_t address = 0;
    Standing standing;
    int match = 0;
    Tick seat_held_until = 0;
  };

  // These are in admission.cpp.
  void admit_or_expire();
  void handle_greeting(PeerId peer, Connection& connection, const std::optional<ClientMessage>& message);
  void answer_hello(PeerId peer, Connection& connection);
  void check_join(PeerId peer, Connection& connection, const Sealed& sealed);
  void try_to_admit(PeerId peer);
  void seat(PeerId peer, Connection& connection, const Join& join);
  bool needs_password(PeerId peer) const { return !config_.password.empty() && !reservations_.contains(peer); }

  void handle(const Arrival& arrival);
  void handle(Connection& connection, const ClientMessage& message, double arrived_s);
  void send_map(Connection& connection, const MapRequest& request);
  void obey(Connection& connection, const AdminCommand& command);
  void pass_on(Connection& connection, const Chat& chat);
  void complain(Connection& connection, std::string text);
  void turn_away(PeerId peer, std::string reason);
  void drop(PeerId peer, Arrival::Kind how);
  void announce_rules(const std::string& preset, const Rules& rules);
  void settle_pause();
  RulesChange on_wire(const Edition& edition) const;
  MapOffer map_offer() const;
  double now_s() const { return static_cast<double>(game_.now()) / config_.rules.tick_hz; }

  HostConfig config_;
  RuleBook book_;
  Mail mail_;
  Game game_;
  Random random_;
  PasswordGate gate_;
  std::string packed_map_;
  std::optional<LinkOrder> common_link_;
  bool paused_by_order_ = false;
  std::map<PeerId, Connection> connections_;
  std::unordered_map<PeerId, Reservation> reservations_;
  std::vector<Absentee> absentees_;
  Allowance comings_and_goings_{2 * kMaxPlayers, 0.5};  ///< that are announced
  std::vector<AdminRequest> requests_;
  std::vector<PlayerNote> notes_;
};

}  // namespace blueline
