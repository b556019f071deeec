#include <uv.h>
#include <windows.h>

#include <algorithm>
#include <memory>

#include "shared/os/clock.hpp"

namespace blueline {
namespace {

using Timer = std::unique_ptr<void, decltype(&CloseHandle)>;

/// An ordinary sleep ends at one of the system's timer interrupts, which are 15.6 ms apart. This kind of timer, from
/// Windows 10 version 1803 on, has an interrupt of its own.
Timer fine_timer() {
  constexpr DWORD kHighResolution = 2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older MinGW lacks
  return {CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS), CloseHandle};
}

void sleep_for(double seconds) {
  constexpr double kUnitsPerS = 1e7;
  // Not kept in a thread_local: MinGW frees the storage of those before it runs their destructors.
  const Timer timer = fine_timer();
  const LARGE_INTEGER from_now{.QuadPart = -static_cast<LONGLONG>(seconds * kUnitsPerS) - 1};
  if (SetWaitableTimer(timer.get(), &from_now, 0, nullptr, nullptr, FALSE) != 0) {
    WaitForSingleObject(timer.get(), INFINITE);
  } else {
    Sleep(static_cast<DWORD>(seconds * 1000));
  }
}

}  // namespace

double steady_now_s() { return static_cast<double>(uv_hrtime()) * 1e-9; }

// Even that timer fires up to a millisecond late. So it is set early by as much as it has lately been late, and the
// little time that is then left is spun away.
void sleep_until(double steady_s) {
  constexpr double kMaxEarlyS = 0.001;
  constexpr double kLearningRate = 0.1;
  thread_local double early_s = 0;
  const double aim_s = steady_s - early_s;
  if (const double wait_s = aim_s - steady_now_s(); wait_s > 0) {
    sleep_for(wait_s);
    early_s += (std::clamp(steady_now_s() - aim_s, 0.0, kMaxEarlyS) - early_s) * kLearningRate;
  }
  while (steady_now_s() < steady_s) YieldProcessor();
}

}  // namespace blueline
