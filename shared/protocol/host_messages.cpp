#include "shared/protocol/host_messages.hpp"

#include "shared/protocol/fields.hpp"
#include "shared/protocol/world_codec.hpp"

namespace blueline {
namespace {

constexpr int kHostTypeBits = 5;
constexpr std::size_t kMaxLineBytes = 600;
constexpr std::size_t kMaxLabelBytes = 200;

void serialize(Wire& wire, RuleValues& values) {
  wire.list(values, 1000, [&](float& value) { wire.real(value, -1e9, 1e9); });
}

void serialize_labels(Wire& wire, std::vector<std::string>& labels, std::size_t max_size) {
  wire.list(labels, max_size, [&](std::string& label) { wire.text(label, kMaxLabelBytes); });
}

void serialize(Wire& wire, Farewell& farewell) { wire.text(farewell.reason, kMaxLineBytes); }
void serialize(Wire& /*wire*/, HostStopping& /*stopping*/) {}
void serialize(Wire& wire, MapChunk& chunk) {
  wire.bits(chunk.edition, 16);
  wire.blob(chunk.data, kMapChunkBytes);
}

void serialize(Wire& wire, LinkOrder& order) {
  serialize(wire, order.link);
  wire.flag(order.locked);
  wire.flag(order.released);
}

void serialize(Wire& wire, HostHello& hello) {
  wire.flag(hello.has_password);
  serialize(wire, hello.share);
}

void serialize(Wire& wire, MapOffer& offer) {
  wire.bits(offer.edition, 16);
  wire.text(offer.name, kMaxLabelBytes);
  serialize(wire, offer.digest);
  wire.count(offer.packed_bytes, 2 * kMaxMapBytes);
}

void serialize(Wire& wire, TrialState& trial) {
  for (bool* flag : {&trial.running, &trial.voting, &trial.may_vote}) wire.flag(*flag);
  for (int* number : {&trial.pair, &trial.pairs, &trial.round}) wire.count(*number, 1000);
  wire.full_tick(trial.phase_ends);
  wire.text(trial.result, kMaxLineBytes);
}

void serialize(Wire& wire, Said& said) {
  wire.text(said.name, kMaxLabelBytes);
  wire.text(said.text, kMaxChatBytes);
}

void serialize(Wire& wire, AdminState& state) {
  serialize_labels(wire, state.maps, 256);
  serialize_labels(wire, state.rotation, 256);
  wire.count(state.bots, kMaxPlayers);
  wire.flag(state.paused);
  wire.maybe(state.common_link, [&](LinkOrder& order) { serialize(wire, order); });
}

void serialize(Wire& wire, RulesChange& change) {
  wire.full_tick(change.from);
  wire.text(change.preset, kMaxLabelBytes);
  serialize(wire, change.values);
  wire.flag(change.paused);
}

void serialize(Wire& wire, Welcome& welcome) {
  serialize_seat(wire, welcome.seat);
  wire.full_tick(welcome.tick);
  wire.big(welcome.spread_seed);
  wire.bits(welcome.first_action, 16);
  serialize_labels(wire, welcome.models, kMaxModels);
  serialize(wire, welcome.map);
  serialize(wire, welcome.rules);
}

void serialize(Wire& wire, Snapshot& snapshot) {
  wire.tick(snapshot.tick);
  wire.maybe(snapshot.newest_input, [&](Serial& input) {
    wire.bits(input, 16);
    int steps = static_cast<int>(std::lrint(std::clamp(snapshot.held_ticks * 32, 0.0F, 255.0F)));
    wire.bits(steps, 8);
    snapshot.held_ticks = static_cast<float>(steps) / 32;
  });
  wire.bits(snapshot.next_action, 16);
  wire.maybe(snapshot.own, [&](Avatar& own) { serialize(wire, own); });
  wire.rest(snapshot.world);
}

void serialize(Wire& wire, ArsenalCorrection& correction) {
  wire.bits(correction.life, 8);
  wire.bits(correction.next_action, 16);
  serialize(wire, correction.arsenal);
}

void serialize(Wire& wire, Wound& wound) {
  for (bool* effect : {&wound.shield_broke, &wound.headshot, &wound.killed}) wire.flag(*effect);
}

void serialize(Wire& wire, Verdict& verdict) {
  wire.up_to(verdict.reason, static_cast<int>(Reason::count) - 1);
  wire.maybe(verdict.hit, [&](Hit& hit) {
    serialize_seat(wire, hit.seat);
    wire.up_to(hit.part, Part::head);
    wire.flag(verdict.behind_cover);
  });
  wire.maybe(verdict.miss_wu, [&](Vec2& miss) {
    wire.fixed(miss.x, 256, 16);
    wire.fixed(miss.y, 256, 16);
  });
}

void serialize(Wire& wire, Ruling& ruling) {
  wire.bits(ruling.bullet, 16);
  wire.up_to(ruling.model, kMaxModels - 1);
  serialize(wire, ruling.verdict);
  serialize(wire, ruling.wound);
  for (bool* flag : {&ruling.moot, &ruling.target_dead, &ruling.seen_on_ghost}) wire.flag(*flag);
}

void serialize(Wire& wire, Missiles& missiles) {
  wire.tick(missiles.tick);
  wire.list(missiles.flying, kMaxMissiles, [&](MissileState& missile) {
    serialize_point(wire, missile.position);
    wire.fixed(missile.velocity, 64, 256);
    wire.maybe(missile.target, [&](Seat& target) { serialize_seat(wire, target); });
  });
}

void serialize(Wire& wire, MissileHit& missile) {
  serialize(wire, missile.hit);
  serialize(wire, missile.wound);
}

void serialize(Wire& wire, Hurt& hurt) {
  wire.fixed(hurt.from, 16, 2048);
  serialize(wire, hurt.wound);
}

void serialize(Wire& wire, Kill& kill) {
  wire.maybe(kill.killer, [&](Seat& killer) { serialize_seat(wire, killer); });
  serialize_seat(wire, kill.victim);
  serialize_weapon(wire, kill.weapon);
  wire.flag(kill.headshot);
}

void serialize(Wire& wire, Scoreboard& board) {
  wire.list(board.players, kMaxPlayers, [&](Standing& player) {
    serialize_seat(wire, player.seat);
    wire.text(player.name, kMaxLabelBytes);
    wire.up_to(player.role, Role::dummy);
    wire.up_to(player.team, 2);
    wire.flag(player.admin);
    wire.flag(player.spectating);
    wire.flag(player.is_guest);
    for (int* number : {&player.kills, &player.deaths, &player.ping_ms}) wire.count(*number);
    serialize(wire, player.link);
  });
  for (int& score : board.team_scores) wire.count(score);
  wire.full_tick(board.phase_began);
  wire.text(board.result, kMaxLabelBytes);
  wire.count(board.host_tick_us);
  wire.flag(board.recorded);
}

void serialize(Wire& wire, Notice& notice) {
  wire.text(notice.text, kMaxLineBytes);
  wire.flag(notice.is_error);
}

void serialize(Wire& wire, TuningState& state) {
  serialize(wire, state.preset_values);
  serialize_labels(wire, state.presets, 256);
  wire.flag(state.in_slot_b);
  wire.count(state.undo_steps);
}

void serialize(Wire& wire, Diagram& diagram) {
  serialize_point(wire, diagram.muzzle);
  wire.direction(diagram.seen_direction, kAimBits);
  wire.fixed(diagram.instant_reach_wu, 16, 512);
  wire.fixed(diagram.lag_s, 1024, 4);
  wire.maybe(diagram.lead_wu, [&](Vec3& lead) { serialize_lead(wire, lead); });
  PackedPose base{};
  for (Pose* pose : {&diagram.as_seen, &diagram.on_host, &diagram.on_host_at_arrival}) {
    PackedPose packed = pack(*pose);
    serialize(wire, packed, base);
    *pose = unpack(base = packed);
  }
}

void serialize(Wire& wire, BulletReport& report) {
  wire.bits(report.bullet, 16);
  serialize_seat(wire, report.shooter);
  wire.maybe(report.target, [&](Seat& target) { serialize_seat(wire, target); });
  serialize_weapon(wire, report.weapon);
  wire.tick(report.fired);
  wire.up_to(report.active_model, kMaxModels - 1);
  for (bool* flag : {&report.seen, &report.moot, &report.lost_trade, &report.killed}) wire.flag(*flag);
  wire.maybe(report.diagram, [&](Diagram& diagram) { serialize(wire, diagram); });
  wire.list(report.verdicts, kMaxModels, [&](Verdict& verdict) {
    serialize(wire, verdict);
    if (report.diagram) wire.maybe(verdict.path_end, [&](Vec3& end) { serialize_point(wire, end); });
  });
}

void serialize(Wire& wire, Counts& counts) {
  wire.text(counts.conditions, kMaxLabelBytes);
  for (std::vector<Tally>* tallies : {&counts.as_shooter, &counts.as_victim, &counts.whole_match}) {
    wire.list(*tallies, kMaxModels, [&](Tally& t) {
      for (std::uint32_t* number : {&t.bullets, &t.seen, &t.hits, &t.denied, &t.phantom, &t.behind_cover, &t.wronged})
        wire.count(*number);
    });
  }
  wire.count(counts.own_lost_trades);
  wire.count(counts.all_lost_trades);
}

void serialize(Wire& wire, Comparison& comparison) {
  serialize(wire, comparison.current);
  wire.maybe(comparison.previous, [&](Counts& counts) { serialize(wire, counts); });
}

template <class... Kinds>
bool is_one_of(const HostMessage& message) {
  return (std::holds_alternative<Kinds>(message) || ...);
}

}  // namespace

bool travels_open(const HostMessage& message) {
  return is_one_of<HostHello, Snapshot, Missiles, ArsenalCorrection, Ruling, Hurt, Kill, MissileHit, BulletReport>(
      message);
}

bool is_goodbye(const HostMessage& message) { return is_one_of<Farewell, HostStopping>(message); }

RuleValues values_of(const RuleBook& book, const Rules& rules) {
  RuleValues values;
  for (const Tunable& tunable : book.tunables()) values.push_back(tunable.get(rules));
  return values;
}

std::optional<Rules> rules_from(const RuleBook& book, const RuleValues& values) {
  if (values.size() != book.tunables().size()) return std::nullopt;
  Rules rules;
  for (auto value = values.begin(); const Tunable& tunable : book.tunables()) {
    if (!tunable.allows(*value)) return std::nullopt;
    tunable.set(rules, *value++);
  }
  return rules;
}

Bytes encode(HostMessage message) {
  Wire wire;
  wire.one_of(message, kHostTypeBits, [&](auto& kind) { serialize(wire, kind); });
  return std::move(wire).take();
}

std::optional<HostMessage> decode_host_message(std::span<const std::uint8_t> bytes, Tick newest) {
  Wire wire(bytes, newest);
  std::optional<HostMessage> message(Farewell{});
  wire.one_of(*message, kHostTypeBits, [&](auto& kind) { serialize(wire, kind); });
  if (!wire.finished()) message.reset();
  return message;
}

}  // namespace blueline
