#include <uv.h>
#include <windows.h>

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

}  // namespace

double steady_now_s() { return static_cast<double>(uv_hrtime()) * 1e-9; }

void sleep_until(double steady_s) {
  constexpr double kUnitsPerS = 1e7;
  const double wait_s = steady_s - steady_now_s();
  if (wait_s <= 0) return;
  // Not kept in a thread_local: MinGW frees the storage of those before it runs their destructors.
  const Timer timer = fine_timer();
  const LARGE_INTEGER from_now{.QuadPart = -static_cast<LONGLONG>(wait_s * kUnitsPerS) - 1};
  if (SetWaitableTimer(timer.get(), &from_now, 0, nullptr, nullptr, FALSE) != 0) {
    WaitForSingleObject(timer.get(), INFINITE);
  } else {
    Sleep(static_cast<DWORD>(wait_s * 1000));
  }
}

}  // namespace blueline
