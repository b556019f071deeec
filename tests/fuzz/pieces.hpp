#pragma once

#include <span>

#include "shared/net/transport.hpp"

namespace blueline {

/// Cuts a fuzzer's input into packets, each after two bytes that give its length.
inline std::vector<Bytes> pieces(std::span<const std::uint8_t> input) {
  std::vector<Bytes> packets;
  while (input.size() > 2 && packets.size() < 64) {
    const auto packet = input.subspan(2, std::min<std::size_t>(input[0] | (input[1] & 7) << 8, input.size() - 2));
    packets.emplace_back(packet.begin(), packet.end());
    input = input.subspan(2 + packet.size());
  }
  return packets;
}

}  // namespace blueline
