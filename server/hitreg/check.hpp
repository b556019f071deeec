#pragma once

#include "server/hitreg/model.hpp"

// The one check that holds what a client says against history. Range, sight and nearness are judged at the moment on
// the shooter's screen, never in the present.
namespace blueline {

/// The evidence that arrives with a shot. Of a shot that is clamped, the host makes the lead itself and leaves the
/// claim open.
Evidence gather_evidence(const TakenShot& taken, const Court& court);

Checked<Hit> check_claim(const Hit& claim, const Evidence& evidence, const Court& court);

}  // namespace blueline
