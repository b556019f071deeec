#include "shared/protocol/discovery_messages.hpp"

#include "shared/protocol/wire.hpp"

namespace blueline {
namespace {

constexpr std::uint32_t kProbeMark = 0x3f4e4c42;   // "BLN?"
constexpr std::uint32_t kAdvertMark = 0x214e4c42;  // "BLN!"
constexpr std::size_t kMaxAdvertLabelBytes = 60;

void serialize_start(Wire& wire, std::uint32_t expected_mark, std::uint32_t& probe) {
  std::uint32_t mark = expected_mark;
  wire.bits(mark, 32);
  wire.require(mark == expected_mark);
  wire.bits(probe, 32);
}

void serialize(Wire& wire, Advert& advert) {
  serialize_start(wire, kAdvertMark, advert.probe);
  wire.big(advert.instance);
  wire.bits(advert.address.host, 32);
  wire.bits(advert.address.port, 16);
  for (int* number : {&advert.version, &advert.held_ms, &advert.players, &advert.max_players, &advert.bots})
    wire.bits(*number, 16);
  for (std::string* label : {&advert.name, &advert.map, &advert.rules}) wire.text(*label, kMaxAdvertLabelBytes);
  wire.flag(advert.needs_password);
}

}  // namespace

Bytes encode_probe(std::uint32_t number) {
  Wire wire;
  serialize_start(wire, kProbeMark, number);
  Bytes bytes = std::move(wire).take();
  bytes.resize(kProbeBytes);
  return bytes;
}

std::optional<std::uint32_t> decode_probe(std::span<const std::uint8_t> bytes) {
  Wire wire(bytes);
  std::uint32_t number = 0;
  serialize_start(wire, kProbeMark, number);
  return wire.ok() && bytes.size() >= kProbeBytes ? std::optional(number) : std::nullopt;
}

Bytes encode(Advert advert) {
  Wire wire;
  serialize(wire, advert);
  return std::move(wire).take();
}

std::optional<Advert> decode_advert(std::span<const std::uint8_t> bytes) {
  Wire wire(bytes);
  Advert advert;
  serialize(wire, advert);
  return wire.ok() ? std::optional(advert) : std::nullopt;
}

}  // namespace blueline
