#include "shared/protocol/fields.hpp"

namespace blueline {

void serialize_seat(Wire& wire, Seat& seat) { wire.up_to(seat, kMaxPlayers - 1); }
void serialize_weapon(Wire& wire, WeaponId& weapon) { wire.up_to(weapon, kWeaponCount - 1); }
void serialize_point(Wire& wire, Vec3& point) { wire.fixed(point, 1024, 2048); }

void serialize_lead(Wire& wire, Vec3& offset_wu) {
  bool is_short = glm::length(offset_wu) < 1.99F;
  wire.flag(is_short);
  wire.fixed(offset_wu, 1024, is_short ? 2 : 512);
}

void serialize(Wire& wire, Digest& digest) {
  for (std::uint8_t& byte : digest) wire.bits(byte, 8);
}

void serialize(Wire& wire, Sealed& sealed) { wire.rest(sealed.bytes); }

void serialize(Wire& wire, LinkSettings& link) {
  const auto unless_zero = [&](float& value, float highest) {
    bool set = value != 0;
    wire.flag(set);
    if (set) wire.real(value, 0, highest);
  };
  unless_zero(link.rtt_ms, kMaxRttMs);
  unless_zero(link.jitter_ms, kMaxJitterMs);
  unless_zero(link.loss_percent, kMaxLossPercent);
  if (link.loss_percent > 0) wire.real(link.burst_packets, 1, 100);
  unless_zero(link.reorder_percent, 100);
  unless_zero(link.duplicate_percent, 100);
}

void serialize(Wire& wire, TurnCounter& counter) {
  wire.bits(counter.x, kTurnCounterBits);
  wire.bits(counter.y, kTurnCounterBits);
  counter = wrap(counter);
}

void serialize(Wire& wire, Hit& hit) {
  serialize_seat(wire, hit.seat);
  wire.bits(hit.life, 8);
  wire.up_to(hit.part, Part::head);
  serialize_point(wire, hit.point);
}

void serialize(Wire& wire, Avatar& avatar) {
  wire.bits(avatar.life, 8);
  wire.bits(avatar.teleports, 8);
  Body& body = avatar.body;
  wire.up_to(body.kind, BodyKind::ship);
  wire.fixed(body.position, kPositionSteps, 2048);
  wire.fixed(body.velocity, kVelocitySteps, 128);
  // By name, since the order of a quaternion's indices differs between versions of GLM.
  Quat& orientation = body.orientation;
  for (float* part : {&orientation.x, &orientation.y, &orientation.z, &orientation.w})
    wire.fixed(*part, kOrientationSteps, 2);
  wire.require(std::abs(glm::length(body.orientation) - 1) < 0.01F);
  serialize(wire, body.turned);
  if (body.kind == BodyKind::ship) {
    wire.fixed(body.spin_deg_per_s, kSpinSteps, 1 << 16);
  } else {
    wire.fixed(body.crouch, kCrouchSteps, 2);
    wire.require(body.crouch >= 0 && body.crouch <= 1);
    wire.flag(body.grounded);
  }
  for (float* value : {&avatar.vitals.shield, &avatar.vitals.health, &avatar.vitals.unhurt_s})
    wire.real(*value, 0, 1e4);
}

void serialize(Wire& wire, Arsenal& arsenal) {
  serialize_weapon(wire, arsenal.weapon);
  wire.up_to(arsenal.zoom, kMaxZoomLevel);
  for (Arsenal::Slot& slot : arsenal.slots) {
    wire.count(slot.spent, 1 << 16);
    wire.full_moment(slot.ready_at);
  }
  wire.full_moment(arsenal.busy_until);
  wire.flag(arsenal.reloading);
  wire.maybe(arsenal.charging_since, [&](Moment& since) { wire.full_moment(since); });
  wire.count(arsenal.burst_fired, 255);
  wire.full_moment(arsenal.burst_began);
  wire.bits(arsenal.bullet_number, 32);
}

}  // namespace blueline
