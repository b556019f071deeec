#include <chrono>
#include <ctime>
#include <thread>

#include "shared/os/clock.hpp"

namespace blueline {

double steady_now_s() {
  timespec now{};
  clock_gettime(CLOCK_BOOTTIME, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void sleep_until(double steady_s) {
  std::this_thread::sleep_for(std::chrono::duration<double>(steady_s - steady_now_s()));
}

}  // namespace blueline
