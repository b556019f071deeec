#pragma once

#include <optional>
#include <span>
#include <string>

#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"

namespace blueline {

/// Every host on a machine listens here for probes.
inline constexpr std::uint16_t kDiscoveryPort = 27909;
/// A probe is padded to this, and no answer is longer, so that hosts cannot be used to amplify a flood.
inline constexpr std::size_t kProbeBytes = 256;

/// A host's answer to a probe. It keeps its form in every version, so that other versions can be listed as such.
struct Advert {
  std::uint32_t probe = 0;
  std::uint64_t instance = 0;  ///< tells hosts apart, whatever addresses they answer from
  int version = 0;
  Address address;  ///< where to join; with host 0, wherever the answer came from
  int held_ms = 0;  ///< how long the probe waited for the host's tick
  std::string name;
  std::string map;
  std::string rules;
  int players = 0;
  int max_players = 0;
  int bots = 0;
  bool needs_password = false;
};

Bytes encode_probe(std::uint32_t number);
std::optional<std::uint32_t> decode_probe(std::span<const std::uint8_t> bytes);
Bytes encode(Advert advert);
std::optional<Advert> decode_advert(std::span<const std::uint8_t> bytes);

}  // namespace blueline
