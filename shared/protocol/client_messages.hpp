#pragma once

#include <variant>

#include "shared/core/digest.hpp"
#include "shared/net/impairment.hpp"
#include "shared/protocol/identity_proof.hpp"
#include "shared/sim/aiming.hpp"

namespace blueline {

inline constexpr int kProtocolVersion = 3;
inline constexpr std::size_t kMaxNameBytes = 48;
inline constexpr std::size_t kMaxChatBytes = 240;
inline constexpr std::size_t kMaxAdminCommandBytes = 8000;
inline constexpr std::size_t kMaxCommandsPerInput = 16;
inline constexpr std::size_t kMaxActionsPerInput = 20;
/// The most actions that may wait for acknowledgement, or for their tick on the host.
inline constexpr std::size_t kMaxWaitingActions = 256;
inline constexpr int kAimBits = 20;
/// A player never draws the world further than this behind their newest snapshot, and the host holds them to it.
inline constexpr float kMaxViewDelayS = 0.2F;

enum class Role : std::uint8_t { person, bot, dummy };

/// The first message, which opens the Handshake. Its version keeps its place in every protocol, so that a mismatch can
/// be explained.
struct Hello {
  int version = kProtocolVersion;
  Digest nonce{};
  Digest share{};
};

/// Another message, in either direction, sealed with the connection's keys.
struct Sealed {
  Bytes bytes;
};

/// The first sealed message. That it opens shows that the player has the password.
struct Join {
  std::string name;
  Role role = Role::person;
  std::optional<IdentityProof> identity;
};

/// Asks for the next piece of the map that the host offered.
struct MapRequest {
  Serial edition = 0;
  std::uint32_t offset = 0;
};

/// What a player has chosen. The first one says that they have the map and are ready for snapshots.
struct Profile {
  BodyKind body = BodyKind::foot;  ///< for the next spawn
  LinkSettings link;
  int ping_ms = 0;
  bool wants_reports = false;     ///< on the bullets that concern them; a player without a screen has no use for them
  bool wants_comparison = false;  ///< which needs reports too

  bool spectating = false;
  bool in_menu = false;    ///< or the help or the inspector; it pauses a match that has no other guest
  Serial map_edition = 0;  ///< of the map that they have; they spawn only on the host's current one

  bool operator==(const Profile&) const = default;
};

/// "That felt wrong."
struct Bookmark {};

/// Which round of a trial's pair felt better.
struct Vote {
  enum class Choice : std::uint8_t { first, second, neither };

  int pair = 0;
  Choice choice = Choice::neither;
};

struct Chat {
  std::string text;
};

/// "I fired, here is who I was aiming at, and here is how far in front of him."
struct Shot {
  Vec3 aim = kForward;  ///< after autoaim, before spread
  Moment on_screen = 0;
  std::optional<Lead> lead;
  std::optional<Hit> claim;  ///< a hit within instant reach
};

/// A deed with a weapon. A bullet is known by the serial number of the action that fired it.
struct WeaponUse {
  Deed deed;
  Life life = 0;
  std::uint8_t check = 0;  ///< of the arsenal afterwards; the host corrects the player if its own differs
  Shot shot;               ///< if the deed is to fire
};

/// "That bullet has landed here on my screen."
struct Claim {
  Serial bullet = 0;
  Hit hit;
};

/// Actions are numbered, and repeat in every Input until the host acknowledges them.
using Action = std::variant<WeaponUse, Claim>;

/// Sent unreliably, whenever a command is complete.
struct Input {
  Serial sequence = 0;
  Tick snapshot = 0;     ///< the newest that arrived whole
  float lead_ticks = 0;  ///< how far ahead of that snapshot the player was drawn when it was first shown
  Tick newest_command = 0;
  std::vector<Command> commands;  ///< ending with the newest
  std::uint8_t check = 0;         ///< of the avatar after the newest command
  Serial first_action = 0;
  std::vector<Action> actions;
};

/// A console command from the holder of the admin key, which itself never crosses the wire.
struct AdminCommand {
  std::string text;
  Digest signature{};
};

/// What an admin command's signature covers: the connection's binding and the command's number prevent replays,
/// and keep a false host from passing it on.
std::string admin_signed_text(const Digest& binding, std::uint64_t number, std::string_view text);

using ClientMessage = std::variant<Hello, MapRequest, Profile, Input, AdminCommand, Chat, Bookmark, Vote, Sealed, Join>;

/// Whether it is sent as it is. Any other kind counts only if it was sealed.
bool travels_open(const ClientMessage& message);

Bytes encode(ClientMessage message);
std::optional<ClientMessage> decode_client_message(std::span<const std::uint8_t> bytes, Tick now);

}  // namespace blueline
