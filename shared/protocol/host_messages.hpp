#pragma once

#include <variant>

#include "shared/protocol/client_messages.hpp"
#include "shared/protocol/verdict.hpp"
#include "shared/rules/rule_book.hpp"

namespace blueline {

inline constexpr std::size_t kMapChunkBytes = 60'000;

/// As many as fit a datagram. One more puts an end to the oldest.
inline constexpr std::size_t kMaxMissiles = 64;

/// Why the host is closing the connection. Like Hello, it keeps its form in every protocol.
struct Farewell {
  std::string reason;
};

/// The host is closing every connection because it stops. Unlike a Farewell, this leaves a player free to call again.
struct HostStopping {};

/// Rules on the wire: a value for each row of the table.
using RuleValues = std::vector<float>;
RuleValues values_of(const RuleBook& book, const Rules& rules);
/// Nothing if any value is not allowed.
std::optional<Rules> rules_from(const RuleBook& book, const RuleValues& values);

struct RulesChange {
  Tick from = 0;
  std::string preset;
  RuleValues values;
  bool paused = false;
};

/// The host's half of the Handshake.
struct HostHello {
  bool has_password = false;
  Digest share{};
};

/// The map to play on. Its content names it; the name is only for people.
struct MapOffer {
  Serial edition = 0;  ///< counts the host's changes of map
  std::string name;
  Digest digest{};
  std::uint32_t packed_bytes = 0;
};

struct Welcome {
  Seat seat = 0;
  Tick tick = 0;
  std::uint64_t spread_seed = 0;
  Serial first_action = 0;
  std::vector<std::string> models;
  MapOffer map;
  RulesChange rules;
};

/// A piece of the compressed map.
struct MapChunk {
  Serial edition = 0;
  std::string data;
};

/// Sent unreliably, every tick.
struct Snapshot {
  Tick tick = 0;
  std::optional<Serial> newest_input;
  float held_ticks = 0;  ///< since that input reached the host
  Serial next_action = 0;
  std::optional<Avatar> own;  ///< only while the player's prediction differs
  Bytes world;                ///< one part; see world_codec.hpp
};

struct MissileState {
  Vec3 position{};
  Vec3 velocity{};
  std::optional<Seat> target;
};

/// Sent unreliably, in each tick that has any.
struct Missiles {
  Tick tick = 0;
  std::vector<MissileState> flying;
};

/// The player's arsenal as it stands before their action `next_action`.
struct ArsenalCorrection {
  Life life = 0;
  Serial next_action = 0;
  Arsenal arsenal;
};

/// The active model's verdict, for the shooter, as soon as it is made.
struct Ruling {
  Serial bullet = 0;
  int model = 0;
  Verdict verdict;
  Wound wound;
  bool moot = false;
  bool target_dead = false;    ///< by now, so that even a hit dealt nothing
  bool seen_on_ghost = false;  ///< it would have hit on the shooter's screen, had the target lived on

  /// Whether no outcome could have mattered, because one of the two was dead.
  bool futile() const { return moot || target_dead || verdict.reason == Reason::shooter_dead; }
};

/// For the owner of a missile that has hit.
struct MissileHit {
  Hit hit;
  Wound wound;
};

/// For the victim.
struct Hurt {
  Vec3 from{};
  Wound wound;
};

struct Kill {
  std::optional<Seat> killer;  ///< none for a fall or a hazard
  Seat victim = 0;
  WeaponId weapon = 0;
  bool headshot = false;
};

/// By Team.
inline constexpr std::array<std::string_view, 3> kTeamNames{"", "Red", "Blue"};

struct Standing {
  Seat seat = 0;
  std::string name;
  Role role = Role::person;
  Team team = 0;
  bool admin = false;
  bool spectating = false;
  bool is_guest = false;  ///< not one of the host's own players
  int kills = 0;
  int deaths = 0;
  int ping_ms = 0;
  LinkSettings link;
};

struct Scoreboard {
  std::vector<Standing> players;
  std::array<int, 2> team_scores{};
  Tick phase_began = 0;  ///< the start of the match, or of its end screen
  std::string result;    ///< empty while the match is on
  int host_tick_us = 0;
  bool recorded = false;
};

/// One line for the player to read.
struct Notice {
  std::string text;
  bool is_error = false;
};

/// The admin has set this player's link.
struct LinkOrder {
  LinkSettings link;
  bool locked = false;
  bool released = false;  ///< instead, the player has their own link back
};

/// Where a blind trial stands. While it is running, a client shows nothing that could tell its sides apart.
struct TrialState {
  bool running = false;
  int pair = 0;
  int pairs = 0;
  int round = 0;
  bool voting = false;
  bool may_vote = false;
  Tick phase_ends = 0;
  std::string result;  ///< once it is over
};

/// A line of chat.
struct Said {
  std::string name;
  std::string text;
};

/// For admins: what the match panel shows.
struct AdminState {
  std::vector<std::string> maps;
  std::vector<std::string> rotation;
  int bots = 0;
  std::optional<LinkOrder> common_link;
  bool paused = false;  ///< by order, rather than for a lone player's menu
};

/// For admins: what the tuning panel shows beside the rules.
struct TuningState {
  RuleValues preset_values;
  std::vector<std::string> presets;
  bool in_slot_b = false;
  int undo_steps = 0;
};

/// All models' counts, by model, for the bullets fired under one set of conditions. Moot bullets and lost trades are
/// left out.
struct Counts {
  std::string conditions;
  std::vector<Tally> as_shooter;
  std::vector<Tally> as_victim;
  std::vector<Tally> whole_match;
  std::uint32_t own_lost_trades = 0;
  std::uint32_t all_lost_trades = 0;
};

struct Comparison {
  Counts current;
  std::optional<Counts> previous;
};

using HostMessage = std::variant<Farewell, Welcome, MapChunk, RulesChange, Snapshot, ArsenalCorrection, Ruling, Hurt,
                                 Kill, Scoreboard, Notice, LinkOrder, TuningState, BulletReport, Comparison, Missiles,
                                 MissileHit, HostHello, MapOffer, Said, AdminState, TrialState, HostStopping, Sealed>;

/// Whether it is sent as it is: the handshake, and the play itself, which comes many times a second and names only
/// seats. Any other kind is sealed as soon as there are keys.
bool travels_open(const HostMessage& message);
bool is_goodbye(const HostMessage& message);

Bytes encode(HostMessage message);
std::optional<HostMessage> decode_host_message(std::span<const std::uint8_t> bytes, Tick newest);

}  // namespace blueline
