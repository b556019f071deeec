#pragma once

#include "shared/net/address.hpp"

namespace blueline {

struct SwarmResult {
  int joined = 0;
  int dropped = 0;  ///< of those who joined
  std::uint64_t bullets = 0;
  double fps = 0;                      ///< the host's tick rate, unless the swarm could not keep up
  double down_bytes_per_client_s = 0;  ///< UDP payload
  double up_bytes_per_client_s = 0;
};

/// Real UDP players that run, jump and fire without pause. Fails if none can join.
Result<SwarmResult> run_swarm(Address host, int clients, double seconds);

}  // namespace blueline
