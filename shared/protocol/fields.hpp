#pragma once

#include "shared/net/impairment.hpp"
#include "shared/protocol/client_messages.hpp"
#include "shared/protocol/wire.hpp"
#include "shared/sim/aiming.hpp"

// Values that travel in more than one message.
namespace blueline {

void serialize_seat(Wire& wire, Seat& seat);
void serialize_weapon(Wire& wire, WeaponId& weapon);
/// A place in the map, to a thousandth of a world unit.
void serialize_point(Wire& wire, Vec3& point);
void serialize_lead(Wire& wire, Vec3& offset_wu);
void serialize(Wire& wire, Digest& digest);
void serialize(Wire& wire, Sealed& sealed);
void serialize(Wire& wire, LinkSettings& link);
void serialize(Wire& wire, TurnCounter& counter);
void serialize(Wire& wire, Hit& hit);
void serialize(Wire& wire, Avatar& avatar);
void serialize(Wire& wire, Arsenal& arsenal);

/// Lets both ends compare a predicted state without sending it.
template <class State>
std::uint8_t check_of(State state) {
  Wire wire;
  serialize(wire, state);
  return checksum(std::move(wire).take());
}

}  // namespace blueline
