#include "shared/protocol/world_codec.hpp"

#include "shared/protocol/fields.hpp"

namespace blueline {
namespace {

constexpr int kPosePositionSteps = 1024;
constexpr int kPoseVelocitySteps = 64;
constexpr int kAngleSteps = 4096;
constexpr int kLevelSteps = 31;
constexpr int kTracerBits = 16;
/// With every number at its longest, a part of this size still fits a datagram.
constexpr int kSeatsPerPart = 22;
constexpr std::size_t kTracersPerPart = 16;

/// Where each of a pose's small fields lies in PackedPose::identity.
enum IdentityBit { kAlive = 0, kShip = 1, kCharging = 2, kTeam = 3, kWeapon = 5, kLife = 8, kIdentityBits = 16 };
static_assert(kWeaponCount <= 1 << (kLife - kWeapon));

glm::ivec3 steps_of(Vec3 value, float steps) {
  return {std::lrint(value.x * steps), std::lrint(value.y * steps), std::lrint(value.z * steps)};
}
glm::ivec3 wrap_angles(glm::ivec3 angles) { return ((angles + kAngleSteps / 2) & (kAngleSteps - 1)) - kAngleSteps / 2; }

void serialize_near(Wire& wire, glm::ivec3& value, glm::ivec3 expected, int limit) {
  bool as_expected = value == expected;
  wire.flag(as_expected);
  if (as_expected) value = expected;
  for (int axis = 0; axis < 3 && !as_expected; ++axis) wire.near(value[axis], expected[axis]);
  wire.require(glm::all(glm::lessThanEqual(glm::abs(value), glm::ivec3(limit))));
  if (!wire.ok()) value = {};
}

struct PartHeader {
  int age = 0;  ///< of the baseline, in ticks; 0 for none
  int seats = 0;
  int index = 0;

  int first_seat() const { return index * kSeatsPerPart; }
  int seat_count() const { return std::min(kSeatsPerPart, seats - first_seat()); }
  int parts() const { return std::max(1, (seats + kSeatsPerPart - 1) / kSeatsPerPart); }
};

void serialize(Wire& wire, PartHeader& header) {
  wire.count(header.age, kBaselineTicks - 1);
  wire.count(header.seats, kMaxPlayers);
  wire.up_to(header.index, header.parts() - 1);
}

void serialize(Wire& wire, const PartHeader& header, std::span<PackedPose> poses, std::span<const PackedPose> baseline,
               int tick_hz, std::vector<Tracer>& tracers) {
  for (std::size_t seat = header.first_seat(); PackedPose & pose : poses) {
    serialize(wire, pose, seat < baseline.size() ? baseline[seat] : PackedPose{}, header.age * 1000 / tick_hz);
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
  const float roll_deg = pose.kind == BodyKind::ship ? glm::degrees(std::atan2(-up.y, up.z)) : 0;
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
          .facing = upright(Vec2(angles_deg)) * glm::angleAxis(glm::radians(angles_deg.z), kForward),
          .crouch = static_cast<float>(packed.crouch) / kLevelSteps,
          .shield = static_cast<float>(packed.shield) / kLevelSteps};
}

void serialize(Wire& wire, PackedPose& pose, const PackedPose& base, int elapsed_ms) {
  const auto levels = [](auto& p) { return std::tie(p.identity, p.crouch, p.shield); };
  bool same_levels = levels(pose) == levels(base);
  wire.flag(same_levels);
  if (same_levels) {
    levels(pose) = levels(base);
  } else {
    wire.bits(pose.identity, kIdentityBits);
    wire.up_to(pose.crouch, kLevelSteps);
    wire.up_to(pose.shield, kLevelSteps);
  }
  serialize_near(wire, pose.velocity, base.velocity, 128 * kPoseVelocitySteps);
  const glm::ivec3 travel =
      (base.velocity + pose.velocity) * elapsed_ms * (kPosePositionSteps / kPoseVelocitySteps / 2) / 1000;
  serialize_near(wire, pose.position, base.position + travel, 2048 * kPosePositionSteps);
  glm::ivec3 turn = wrap_angles(pose.angles - base.angles);
  serialize_near(wire, turn, {}, kAngleSteps);
  pose.angles = wrap_angles(base.angles + turn);
}

void WorldSender::record(Tick tick, Frame& frame) {
  tick_ = tick;
  tracers_.clear();
  parts_by_age_.clear();
  PackedFrame& packed = frames_.claim(tick);
  packed.clear();
  for (Pose& pose : frame) pose = unpack(packed.emplace_back(pack(pose)));
}

const std::vector<Bytes>& WorldSender::parts(std::optional<Tick> acknowledged) {
  const PackedFrame* const baseline = acknowledged && *acknowledged < tick_ ? frames_.find(*acknowledged) : nullptr;
  PackedFrame& frame = *frames_.find(tick_);
  PartHeader header{baseline != nullptr ? static_cast<int>(tick_ - *acknowledged) : 0, static_cast<int>(frame.size())};
  std::vector<Bytes>& parts = parts_by_age_[header.age];
  for (header.index = static_cast<int>(parts.size()); header.index < header.parts(); ++header.index) {
    std::vector<Tracer> tracers;
    for (const Tracer& tracer : tracers_) {
      if (tracer.shooter / kSeatsPerPart == header.index && tracers.size() < kTracersPerPart) tracers.push_back(tracer);
    }
    Wire wire;
    serialize(wire, header);
    serialize(wire, header, std::span(frame).subspan(header.first_seat(), header.seat_count()),
              baseline != nullptr ? *baseline : std::span<const PackedPose>{}, tick_hz_, tracers);
    parts.push_back(std::move(wire).take());
  }
  return parts;
}

bool WorldReceiver::receive(Tick tick, std::span<const std::uint8_t> part, std::vector<Tracer>& tracers) {
  Wire wire(part);
  PartHeader header;
  serialize(wire, header);
  const Assembly* const baseline = header.age > 0 ? frames_.find(tick - header.age) : nullptr;
  if (tick <= history_.newest() - kBaselineTicks ||
      (header.age > 0 && (baseline == nullptr || baseline->missing_parts != 0)))
    return false;

  std::array<PackedPose, kSeatsPerPart> storage{};
  const std::span<PackedPose> poses = std::span(storage).first(header.seat_count());
  std::vector<Tracer> fired;
  serialize(wire, header, poses, baseline != nullptr ? baseline->frame : std::span<const PackedPose>{}, tick_hz_,
            fired);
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
