#include "shared/protocol/world_codec.hpp"

#include "shared/protocol/fields.hpp"

namespace blueline {
namespace {

constexpr int kPosePositionSteps = 1024;
constexpr int kPoseVelocitySteps = 64;
constexpr int kMaxVelocitySteps = 128 * kPoseVelocitySteps;
constexpr int kAngleSteps = 4096;
constexpr int kLevelSteps = 31;
constexpr int kTracerBits = 16;
/// With every number at its longest, a part of this size still fits a datagram.
constexpr int kSeatsPerPart = 22;
constexpr std::size_t kTracersPerPart = 16;
/// A trend over fewer ticks is mostly rounding, and one over more is stale.
constexpr int kTrendTicks = 3;

/// Where each of a pose's small fields lies in PackedPose::identity.
enum IdentityBit { kAlive = 0, kShip = 1, kCharging = 2, kTeam = 3, kWeapon = 5, kLife = 8, kIdentityBits = 16 };
static_assert(kWeaponCount <= 1 << (kLife - kWeapon));

glm::ivec3 steps_of(Vec3 value, float steps) {
  return {std::lrint(value.x * steps), std::lrint(value.y * steps), std::lrint(value.z * steps)};
}
glm::ivec3 wrap_angles(glm::ivec3 angles) { return ((angles + kAngleSteps / 2) & (kAngleSteps - 1)) - kAngleSteps / 2; }

/// `value` times `over` / `under`, to the nearest.
glm::ivec3 scaled(glm::ivec3 value, int over, int under) {
  return (2 * over * value + glm::sign(value) * under) / (2 * under);
}

void serialize_near(Wire& wire, glm::ivec3& value, glm::ivec3 expected, int limit) {
  bool as_expected = value == expected;
  wire.flag(as_expected);
  if (as_expected) value = expected;
  for (int axis = 0; axis < 3 && !as_expected; ++axis) wire.around(value[axis], expected[axis]);
  wire.require(glm::all(glm::lessThanEqual(glm::abs(value), glm::ivec3(limit))));
  if (!wire.ok()) value = {};
}

/// `expected` has the position of the baseline, `age` ticks ago; it is moved on once the new velocity is known.
void serialize(Wire& wire, PackedPose& pose, const PackedPose& expected, glm::ivec3 base_velocity, int age,
               int tick_hz) {
  const auto levels = [](auto& p) { return std::tie(p.identity, p.crouch, p.shield); };
  bool same_levels = levels(pose) == levels(expected);
  wire.flag(same_levels);
  if (same_levels) {
    levels(pose) = levels(expected);
  } else {
    wire.bits(pose.identity, kIdentityBits);
    wire.up_to(pose.crouch, kLevelSteps);
    wire.up_to(pose.shield, kLevelSteps);
  }
  serialize_near(wire, pose.velocity, expected.velocity, kMaxVelocitySteps);
  const glm::ivec3 travel =
      scaled(base_velocity + pose.velocity, age * kPosePositionSteps / kPoseVelocitySteps, 2 * tick_hz);
  serialize_near(wire, pose.position, expected.position + travel, 2048 * kPosePositionSteps);
  glm::ivec3 turn = wrap_angles(pose.angles - expected.angles);
  serialize_near(wire, turn, {}, kAngleSteps);
  pose.angles = wrap_angles(expected.angles + turn);
}

struct PartHeader {
  int age = 0;  ///< of the baseline, in ticks; 0 for none
  int gap = 0;  ///< from the baseline back to the frame that gives each player's trend; 0 for none
  int seats = 0;
  int index = 0;

  int first_seat() const { return index * kSeatsPerPart; }
  int seat_count() const { return std::min(kSeatsPerPart, seats - first_seat()); }
  int parts() const { return std::max(1, (seats + kSeatsPerPart - 1) / kSeatsPerPart); }
};

void serialize(Wire& wire, PartHeader& header) {
  wire.count(header.age, kBaselineTicks - 1);
  wire.count(header.gap, kBaselineTicks - 1 - header.age);
  wire.count(header.seats, kMaxPlayers);
  wire.up_to(header.index, header.parts() - 1);
}

/// The frames that a header names, which are empty where it names none.
struct Baselines {
  std::span<const PackedPose> newer;
  std::span<const PackedPose> older;
};

void serialize(Wire& wire, const PartHeader& header, std::span<PackedPose> poses, const Baselines& baselines,
               int tick_hz, std::vector<Tracer>& tracers) {
  for (std::size_t seat = header.first_seat(); PackedPose & pose : poses) {
    const PackedPose base = seat < baselines.newer.size() ? baselines.newer[seat] : PackedPose{};
    PackedPose expected = base;
    if (seat < baselines.older.size() && baselines.older[seat].identity == base.identity) {
      const PackedPose& older = baselines.older[seat];
      expected.velocity = glm::clamp(base.velocity + scaled(base.velocity - older.velocity, header.age, header.gap),
                                     -kMaxVelocitySteps, kMaxVelocitySteps);
      expected.angles += scaled(wrap_angles(base.angles - older.angles), header.age, header.gap);
    }
    serialize(wire, pose, expected, base.velocity, header.age, tick_hz);
    ++seat;
  }
  wire.list(tracers, kTracersPerPart, [&](Tracer& tracer) {
    wire.up_to(tracer.shooter, std::max(header.seats - 1, 0));
    serialize_weapon(wire, tracer.weapon);
    wire.direction(tracer.direction, kTracerBits);
  });
}

}  // namespace

PackedPose pack(const Pose& pose) {
  const Vec2 bearing = bearing_deg(pose.facing * kForward);
  const Vec3 up = glm::conjugate(upright(bearing)) * (pose.facing * kUp);
  const float roll_deg = pose.kind == BodyKind::ship ? glm::degrees(portable::atan2(-up.y, up.z)) : 0;
  return {.identity = int{pose.alive} << kAlive | static_cast<int>(pose.kind) << kShip |
                      int{pose.charging} << kCharging | pose.team << kTeam | pose.weapon << kWeapon |
                      pose.life << kLife,
          .crouch = static_cast<int>(std::lrint(pose.crouch * kLevelSteps)),
          .shield = static_cast<int>(std::ceil(pose.shield * kLevelSteps)),
          .position = steps_of(pose.position, kPosePositionSteps),
          .velocity = steps_of(pose.velocity, kPoseVelocitySteps),
          .angles = wrap_angles(steps_of({bearing, roll_deg}, kAngleSteps / 360.0F))};
}

Pose unpack(const PackedPose& packed) {
  const auto field = [&](int first, int end) { return (packed.identity >> first) & ((1 << (end - first)) - 1); };
  const Vec3 angles_deg = Vec3(packed.angles) * (360.0F / kAngleSteps);
  return {.alive = field(kAlive, kShip) != 0,
          .life = static_cast<Life>(field(kLife, kIdentityBits)),
          .kind = static_cast<BodyKind>(field(kShip, kCharging)),
          .team = static_cast<Team>(field(kTeam, kWeapon) % 3),
          .weapon = static_cast<WeaponId>(field(kWeapon, kLife) % kWeaponCount),
          .charging = field(kCharging, kTeam) != 0,
          .position = Vec3(packed.position) / float{kPosePositionSteps},
          .velocity = Vec3(packed.velocity) / float{kPoseVelocitySteps},
          .facing = upright(Vec2(angles_deg)) * rotation(kForward, angles_deg.z),
          .crouch = static_cast<float>(packed.crouch) / kLevelSteps,
          .shield = static_cast<float>(packed.shield) / kLevelSteps};
}

void serialize(Wire& wire, PackedPose& pose, const PackedPose& base) { serialize(wire, pose, base, {}, 0, 1); }

void Receipts::add(Tick tick) {
  const Tick later_by = tick - newest_.value_or(tick);
  held_ = (later_by >= 0 && later_by < 32 ? held_ << later_by : 0) | 1;
  newest_ = tick;
}

int Receipts::gap_of_at_least(int ticks) const {
  return held_ >> ticks == 0 ? 0 : ticks + std::countr_zero(held_ >> ticks);
}

void WorldSender::record(Tick tick, Frame& frame) {
  tick_ = tick;
  tracers_.clear();
  parts_by_baselines_.clear();
  PackedFrame& packed = frames_.claim(tick);
  packed.clear();
  for (Pose& pose : frame) pose = unpack(packed.emplace_back(pack(pose)));
}

const std::vector<Bytes>& WorldSender::parts(const Receipts& receipts) {
  PackedFrame& frame = *frames_.find(tick_);
  PartHeader header{.seats = static_cast<int>(frame.size())};
  Baselines baselines;
  const Tick acknowledged = receipts.newest().value_or(tick_);
  if (const PackedFrame* const newer = acknowledged < tick_ ? frames_.find(acknowledged) : nullptr) {
    std::tie(header.age, baselines.newer) = std::pair(static_cast<int>(tick_ - acknowledged), std::span(*newer));
    const int gap = receipts.gap_of_at_least(kTrendTicks);
    if (const PackedFrame* const older = gap > 0 ? frames_.find(acknowledged - gap) : nullptr)
      std::tie(header.gap, baselines.older) = std::pair(gap, std::span(*older));
  }
  std::vector<Bytes>& parts = parts_by_baselines_[{header.age, header.gap}];
  for (header.index = static_cast<int>(parts.size()); header.index < header.parts(); ++header.index) {
    std::vector<Tracer> tracers;
    for (const Tracer& tracer : tracers_) {
      if (tracer.shooter / kSeatsPerPart == header.index && tracers.size() < kTracersPerPart) tracers.push_back(tracer);
    }
    Wire wire;
    serialize(wire, header);
    serialize(wire, header, std::span(frame).subspan(header.first_seat(), header.seat_count()), baselines, tick_hz_,
              tracers);
    parts.push_back(std::move(wire).take());
  }
  return parts;
}

bool WorldReceiver::receive(Tick tick, std::span<const std::uint8_t> part, std::vector<Tracer>& tracers) {
  Wire wire(part);
  PartHeader header;
  serialize(wire, header);
  Baselines baselines;
  const auto find = [this](Tick wanted, std::span<const PackedPose>& frame) {
    const Assembly* const known = frames_.find(wanted);
    if (known != nullptr) frame = known->frame;
    return known != nullptr && known->missing_parts == 0;
  };
  if (tick <= history_.newest() - kBaselineTicks || (header.age > 0 && !find(tick - header.age, baselines.newer)) ||
      (header.gap > 0 && !find(tick - header.age - header.gap, baselines.older)))
    return false;

  std::array<PackedPose, kSeatsPerPart> storage{};
  const std::span<PackedPose> poses = std::span(storage).first(header.seat_count());
  std::vector<Tracer> fired;
  serialize(wire, header, poses, baselines, tick_hz_, fired);
  if (!wire.finished()) return false;

  Assembly* assembly = frames_.find(tick);
  if (assembly == nullptr) {
    assembly = &frames_.claim(tick);
    assembly->frame.resize(header.seats);
    assembly->missing_parts = (1U << header.parts()) - 1;
  }
  if ((assembly->missing_parts & 1U << header.index) == 0 || std::ssize(assembly->frame) != header.seats) return false;
  assembly->missing_parts &= ~(1U << header.index);
  std::ranges::copy(poses, assembly->frame.begin() + header.first_seat());
  tracers.insert(tracers.end(), fired.begin(), fired.end());
  if (assembly->missing_parts != 0) return false;

  Frame& frame = history_.record(tick);
  frame.resize(header.seats);
  std::ranges::transform(assembly->frame, frame.begin(), unpack);
  return true;
}

}  // namespace blueline
