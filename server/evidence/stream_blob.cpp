#include "server/evidence/stream_blob.hpp"

#include "shared/core/compression.hpp"
#include "shared/record/column.hpp"
#include "shared/record/recorded_changes.hpp"

namespace blueline {
namespace {

using Numbers = Column<std::int32_t>;

constexpr std::size_t kMaxStreamBytes = 64 << 20;
constexpr int kMaxStreamTicks = 256;
constexpr std::size_t kMaxEvents = 4096;
constexpr std::size_t kMaxCommands = 64;
constexpr double kFarWu = 8192;
/// A moment or a tick that is further than this from the present is as good as this far.
constexpr Tick kFarTicks = 1 << 20;

template <class Enum>
void lay_out_choice(Numbers& column, Enum& choice, Enum highest) {
  auto number = static_cast<unsigned>(choice);
  column.value(number, static_cast<double>(highest));
  choice = static_cast<Enum>(number);
}

void lay_out_moment(Numbers& column, Moment& moment, Tick now) {
  Moment ahead = std::clamp<Moment>(moment - static_cast<Moment>(now), -kFarTicks, kFarTicks);
  column.value(ahead, kFarTicks, kMomentStepsPerTick);
  moment = static_cast<Moment>(now) + ahead;
}

void lay_out(Numbers& column, Command& command, const Command& base) {
  column.vector(command.move, kFullStick, 1, base.move);
  column.value(command.roll, kFullStick, 1, base.roll);
  column.vector(command.turn, 1 << kTurnCounterBits, 1, base.turn);
  for (bool* button : {&command.jump, &command.crouch, &command.auto_level}) column.value(*button, 1);
}

/// What a seat held one tick and two ticks before.
struct Trend {
  const PlayerScreen& last;
  const PlayerScreen& before_last;
};

void lay_out(Numbers& column, Body& body, const Trend& trend, TurnCounter commanded) {
  const Body& last = trend.last.avatar.body;
  const Body& before_last = trend.before_last.avatar.body;
  const auto numbers = [](Quat q) { return glm::vec4(q.x, q.y, q.z, q.w); };
  lay_out_choice(column, body.kind, BodyKind::ship);
  column.vector(body.position, 2048, kPositionSteps, 2.0F * last.position - before_last.position);
  column.vector(body.velocity, 128, kVelocitySteps, last.velocity);
  glm::vec4 orientation = numbers(body.orientation);
  column.vector(orientation, 1.01, kOrientationSteps, numbers(last.orientation));
  body.orientation = {orientation.w, orientation.x, orientation.y, orientation.z};
  column.vector(body.spin_deg_per_s, 1 << 16, kSpinSteps, last.spin_deg_per_s);
  column.vector(body.turned, 1 << kTurnCounterBits, 1, commanded);
  column.value(body.crouch, 1, kCrouchSteps, last.crouch);
  column.value(body.grounded, 1);
}

/// Of the pose, only what the avatar does not give. Of the vitals, only whether there are any.
void lay_out(Numbers& column, PlayerScreen& screen, Pose& pose, const Trend& trend, Tick now) {
  const std::vector<Command>& earlier = trend.last.commands;
  column.list(screen.commands, kMaxCommands, [&](Command& command, std::size_t i) {
    // The queue has moved up by one since the last tick.
    const Command& newest = i > 0 ? screen.commands[i - 1] : earlier.back();
    lay_out(column, command, i + 1 < earlier.size() ? earlier[i + 1] : newest);
  });
  if (screen.commands.empty()) screen.commands.emplace_back();
  column.value(screen.lead_ticks, History::kTicks, 8, trend.last.lead_ticks);
  Tick unacknowledged = std::min(now - screen.acknowledged, kFarTicks);
  column.value(unacknowledged, kFarTicks);
  screen.acknowledged = now - unacknowledged;

  Avatar& avatar = screen.avatar;
  bool alive = avatar.alive();
  column.value(alive, 1);
  avatar.vitals = {.health = alive ? 1.0F : 0.0F};
  column.value(avatar.life, 255, 1, trend.last.avatar.life);
  column.value(avatar.teleports, 255, 1, trend.last.avatar.teleports);
  lay_out(column, avatar.body, trend, screen.commands.front().turn);
  column.value(pose.team, 2);
  column.value(pose.weapon, kWeaponCount - 1);
  column.value(pose.charging, 1);
  column.value(pose.shield, 1, 31);
}

void lay_out(Numbers& column, Hit& hit) {
  column.value(hit.seat, kMaxPlayers - 1);
  column.value(hit.life, 255);
  lay_out_choice(column, hit.part, Part::head);
  column.vector(hit.point, kFarWu, 1024);
}

void lay_out(Numbers& column, TakenShot& taken, Tick now) {
  Bullet& bullet = taken.bullet;
  column.value(taken.number, UINT16_MAX);
  column.value(bullet.shooter, kMaxPlayers - 1);
  column.value(bullet.team, 2);
  column.value(bullet.weapon_id, kWeaponCount - 1);
  column.exact_vector(bullet.muzzle, kFarWu);
  column.exact_vector(bullet.error_deg, 180);
  column.value(bullet.place_in_burst, 255);
  lay_out_moment(column, taken.at, now);
  column.exact_vector(taken.shot.aim, 1.01);
  lay_out_moment(column, taken.shot.on_screen, now);
  column.maybe(taken.shot.lead, [&](Lead& lead) {
    column.value(lead.target, kMaxPlayers - 1);
    column.vector(lead.offset_wu, kFarWu, 1024);
  });
  column.maybe(taken.shot.claim, [&](Hit& hit) { lay_out(column, hit); });
  column.value(taken.lag_ticks, kFarTicks, kMomentStepsPerTick);
  column.exact(taken.doubt_wu, 1);
  // By its number in the table `reasons`.
  column.maybe(taken.refusal, [&](Reason& reason) { lay_out_choice(column, reason, Reason{(1 << kReasonBits) - 1}); });
}

void lay_out(Numbers& column, HeardClaim& heard, Tick /*now*/) {
  column.value(heard.shooter, kMaxPlayers - 1);
  column.value(heard.claim.bullet, UINT16_MAX);
  lay_out(column, heard.claim.hit);
}

void lay_out(Numbers& column, Departure& departure, Tick /*now*/) { column.value(departure.seat, kMaxPlayers - 1); }

/// Each tick's number must be set.
void lay_out(Numbers& column, std::vector<RefereeTick>& ticks) {
  const PlayerScreen nobody{.commands = {Command{}}};
  for (std::size_t index = 0; index < ticks.size(); ++index) {
    const auto screen_before = [&](std::size_t back, std::size_t seat) -> const PlayerScreen& {
      if (index == 0) return nobody;
      const std::vector<PlayerScreen>& screens = ticks[index - std::min(back, index)].world.screens;
      return seat < screens.size() ? screens[seat] : nobody;
    };
    WorldTick& world = ticks[index].world;
    column.list(world.screens, kMaxPlayers, [&](PlayerScreen& screen, std::size_t seat) {
      world.frame.resize(world.screens.size());
      lay_out(column, screen, world.frame[seat], {screen_before(1, seat), screen_before(2, seat)}, world.tick);
    });
    column.list(ticks[index].events, kMaxEvents, [&](RefereeEvent& event, std::size_t) {
      column.one_of(event, [&](auto& kind) { lay_out(column, kind, world.tick); });
    });
  }
}

/// Fills in what the blob leaves to the other tables, or to the avatars.
void complete(RefereeTick& tick, const MatchFile& file, const RecordedRules& rules) {
  WorldTick& world = tick.world;
  world.rules = rules.at(world.tick).rules;
  for (std::size_t seat = 0; seat < world.frame.size(); ++seat) {
    const Pose& stored = world.frame[seat];
    Pose pose = pose_of(world.screens[seat].avatar, *world.rules);
    pose.team = stored.team;
    pose.weapon = stored.weapon;
    pose.charging = stored.charging;
    pose = unpack(pack(pose));
    pose.shield = stored.shield;
    world.frame[seat] = pose;
  }
  for (RefereeEvent& event : tick.events) {
    TakenShot* const shot = std::get_if<TakenShot>(&event);
    if (shot == nullptr) continue;
    shot->bullet.rules = rules.at(governing_tick(shot->at, world.tick)).rules;
    if (shot->refusal) shot->refusal = reason_called(file.reason(static_cast<int>(*shot->refusal), 0));
  }
}

}  // namespace

std::string encode_stream(std::vector<RefereeTick> ticks) {
  Numbers column;
  lay_out(column, ticks);
  return compress(column.output());
}

void read_stream(const MatchFile& file, const std::function<void(const RefereeTick&)>& each) {
  if (file.version() < 2) return;
  const RecordedRules rules(file);
  RecordedMaps maps(file);
  for (SQLite::Statement row = file.query("SELECT tick, ticks, data FROM stream ORDER BY tick"); row.executeStep();) {
    const std::optional<std::string> plain = decompress(row.getColumn("data").getString(), kMaxStreamBytes);
    std::vector<RefereeTick> ticks(std::clamp(row.getColumn("ticks").getInt(), 0, kMaxStreamTicks));
    for (Tick number = row.getColumn("tick").getInt64(); RefereeTick & tick : ticks) tick.world.tick = number++;
    Numbers column(plain ? std::string_view(*plain) : std::string_view());
    lay_out(column, ticks);
    if (!column.finished()) throw SQLite::Exception("its stream is garbled");
    for (RefereeTick& tick : ticks) {
      tick.world.map = maps.at(file, tick.world.tick);
      complete(tick, file, rules);
      each(tick);
    }
  }
}

}  // namespace blueline
