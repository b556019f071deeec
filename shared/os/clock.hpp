#pragma once

namespace blueline {

/// Seconds on a clock that is never set, and that runs on while the machine sleeps.
double steady_now_s();

/// Wakes well within a millisecond of the time.
void sleep_until(double steady_s);

}  // namespace blueline
