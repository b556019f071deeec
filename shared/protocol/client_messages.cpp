#include "shared/protocol/client_messages.hpp"

#include "shared/protocol/fields.hpp"

namespace blueline {
namespace {

constexpr int kClientTypeBits = 4;

void serialize(Wire& wire, Hello& hello) {
  wire.bits(hello.version, 12);
  if (wire.reading() && hello.version != kProtocolVersion) return;
  serialize(wire, hello.nonce);
  serialize(wire, hello.share);
}

void serialize(Wire& wire, Join& join) {
  wire.text(join.name, kMaxNameBytes);
  wire.up_to(join.role, Role::bot);
  wire.maybe(join.identity, [&](IdentityProof& proof) {
    serialize(wire, proof.public_key);
    for (std::uint8_t& byte : proof.signature) wire.bits(byte, 8);
  });
}

void serialize(Wire& wire, MapRequest& request) {
  wire.bits(request.edition, 16);
  wire.count(request.offset, 2 * kMaxMapBytes);
}

void serialize(Wire& /*wire*/, Bookmark& /*bookmark*/) {}

void serialize(Wire& wire, Vote& vote) {
  wire.count(vote.pair);
  wire.up_to(vote.choice, Vote::Choice::neither);
}

void serialize(Wire& wire, Chat& chat) { wire.text(chat.text, kMaxChatBytes); }

void serialize(Wire& wire, Profile& profile) {
  wire.up_to(profile.body, BodyKind::ship);
  serialize(wire, profile.link);
  wire.count(profile.ping_ms, 9999);
  wire.flag(profile.wants_reports);
  wire.flag(profile.wants_comparison);
  wire.flag(profile.spectating);
  wire.flag(profile.in_menu);
  wire.bits(profile.map_edition, 16);
}

void serialize(Wire& wire, AdminCommand& command) {
  wire.blob(command.text, kMaxAdminCommandBytes);
  serialize(wire, command.signature);
}

void serialize_stick(Wire& wire, int& axis) {
  bool moved = axis != 0;
  wire.flag(moved);
  int shifted = axis + kFullStick;
  if (moved) wire.up_to(shifted, 2 * kFullStick);
  axis = moved ? shifted - kFullStick : 0;
}

/// After the first, a command is told by how it differs from the one before.
void serialize(Wire& wire, Command& command, const Command* previous) {
  const auto keys = [](Command& c) { return std::tie(c.move, c.roll, c.jump, c.crouch, c.auto_level); };
  Command before = previous != nullptr ? *previous : Command{};
  bool same_keys = keys(command) == keys(before);
  wire.flag(same_keys);
  if (same_keys) {
    keys(command) = keys(before);
  } else {
    for (int* axis : {&command.move.x, &command.move.y, &command.move.z, &command.roll}) serialize_stick(wire, *axis);
    for (bool* button : {&command.jump, &command.crouch, &command.auto_level}) wire.flag(*button);
  }
  if (previous == nullptr) return serialize(wire, command.turn);
  TurnCounter step = wrap(command.turn - before.turn);
  wire.around(step.x);
  wire.around(step.y);
  command.turn = wrap(before.turn + step);
}

void serialize(Wire& wire, Shot& shot, Moment fired) {
  wire.direction(shot.aim, kAimBits);
  wire.moment(shot.on_screen, fired);
  wire.maybe(shot.lead, [&](Lead& lead) {
    serialize_seat(wire, lead.target);
    serialize_lead(wire, lead.offset_wu);
  });
  wire.maybe(shot.claim, [&](Hit& hit) { serialize(wire, hit); });
}

void serialize(Wire& wire, WeaponUse& use, const Input& input) {
  wire.up_to(use.deed.kind, Deed::Kind::zoom);
  wire.moment(use.deed.at, static_cast<Moment>(input.newest_command));
  wire.bits(use.life, 8);
  wire.bits(use.check, 8);
  if (use.deed.kind == Deed::Kind::fire) serialize(wire, use.shot, use.deed.at);
  if (use.deed.kind == Deed::Kind::select) serialize_weapon(wire, use.deed.choice);
  if (use.deed.kind == Deed::Kind::zoom) wire.up_to(use.deed.choice, kMaxZoomLevel);
}

void serialize(Wire& wire, Claim& claim, const Input& input) {
  int offset = serial_gap(claim.bullet, input.first_action);
  wire.around(offset);
  claim.bullet = static_cast<Serial>(input.first_action + offset);
  serialize(wire, claim.hit);
}

void serialize(Wire& wire, Input& input) {
  wire.bits(input.sequence, 16);
  wire.tick(input.snapshot);
  int ahead = static_cast<int>(input.newest_command - input.snapshot);
  wire.around(ahead);
  input.newest_command = input.snapshot + ahead;
  int lead_steps = static_cast<int>(std::lrint(input.lead_ticks * 8));
  wire.around(lead_steps, std::clamp(ahead, 0, 1000) * 8);
  input.lead_ticks = static_cast<float>(lead_steps) / 8;

  const Command* previous = nullptr;
  wire.list(input.commands, kMaxCommandsPerInput,
            [&](Command& command) { serialize(wire, command, std::exchange(previous, &command)); });
  wire.bits(input.check, 8);

  bool has_actions = !input.actions.empty();
  wire.flag(has_actions);
  if (!has_actions) return;
  wire.bits(input.first_action, 16);
  wire.list(input.actions, kMaxActionsPerInput,
            [&](Action& action) { wire.one_of(action, 1, [&](auto& kind) { serialize(wire, kind, input); }); });
}

}  // namespace

std::string admin_signed_text(const Digest& binding, std::uint64_t number, std::string_view text) {
  return fmt::format("{} {} {}", hex(binding), number, text);
}

bool travels_open(const ClientMessage& message) {
  return std::holds_alternative<Input>(message) || std::holds_alternative<Hello>(message);
}

Bytes encode(ClientMessage message) {
  Wire wire;
  wire.one_of(message, kClientTypeBits, [&](auto& kind) { serialize(wire, kind); });
  return std::move(wire).take();
}

std::optional<ClientMessage> decode_client_message(std::span<const std::uint8_t> bytes, Tick now) {
  Wire wire(bytes, now);
  ClientMessage message;
  wire.one_of(message, kClientTypeBits, [&](auto& kind) { serialize(wire, kind); });
  const Hello* const hello = std::get_if<Hello>(&message);
  const bool other_version = wire.ok() && hello != nullptr && hello->version != kProtocolVersion;
  if (!wire.finished() && !other_version) return std::nullopt;
  return message;
}

}  // namespace blueline
