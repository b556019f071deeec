#pragma once

#include <optional>

#include "client/menu/plan.hpp"
#include "shared/core/digest.hpp"
#include "shared/net/address.hpp"
#include "shared/os/child.hpp"

namespace blueline {

/// A dedicated host that this client started. It stops with this object unless it is let go.
struct OwnHost {
  /// These wait until the host listens.
  static Result<OwnHost> for_lan(const Plan& plan, const std::string& name);
  /// The range, for this machine alone and unrecorded.
  static Result<OwnHost> for_tour();

  Child process;
  Address address;
  std::optional<Digest> admin_key;  ///< if `own_admin_key` cannot find it
};

/// The admin key of a host that this user runs on this machine.
std::optional<Digest> own_admin_key(Address host);

}  // namespace blueline
