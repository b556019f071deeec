#include <fcntl.h>
#include <linux/sockios.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <ctime>

#include "shared/os/clock.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {
namespace {

double seconds_of(timespec time) { return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9; }

}  // namespace

void prepare_socket(Socket socket) {
  fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
  // Stamps begin a moment after the first request for one.
  datagram_age_s(socket);
}

void allow_quick_reopening(Socket socket) {
  const int value = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &value, sizeof value);
}

bool system_stamps_datagrams() { return true; }

// The stamp is on the wall clock, which may have been set since the datagram came. A step shows as a change in the gap
// between the wall clock and the steady one. A datagram from before the step then seems older by the step's size, and
// one from after it does not; of the two readings, the true one is the smaller that is not negative.
double datagram_age_s(Socket socket) {
  constexpr double kLeastStepS = 0.05;
  constexpr double kOldestS = 5;
  timespec arrived{};
  timespec now{};
  if (ioctl(static_cast<int>(socket), SIOCGSTAMPNS, &arrived) != 0) return 0;
  clock_gettime(CLOCK_REALTIME, &now);

  const double gap_s = seconds_of(now) - steady_now_s();
  thread_local double last_gap_s = gap_s;
  thread_local double step_s = 0;
  if (std::abs(gap_s - last_gap_s) > kLeastStepS) step_s = gap_s - last_gap_s;
  last_gap_s = gap_s;

  const double age_s = seconds_of(now) - seconds_of(arrived);
  const double less_s = std::min(age_s, age_s - step_s);
  const double more_s = std::max(age_s, age_s - step_s);
  return std::clamp(less_s > -kLeastStepS / 2 ? less_s : more_s, 0.0, kOldestS);
}

bool wait_readable(std::span<const Socket> sockets, double timeout_s) {
  std::vector<pollfd> watched;
  watched.reserve(sockets.size());
  for (const Socket socket : sockets) watched.push_back({static_cast<int>(socket), POLLIN, 0});
  double whole_s = 0;
  const double fraction_s = std::modf(std::max(timeout_s, 0.0), &whole_s);
  const timespec timeout{static_cast<time_t>(whole_s), static_cast<long>(fraction_s * 1e9)};
  return ppoll(watched.data(), watched.size(), &timeout, nullptr) > 0;
}

std::string socket_error() { return std::strerror(errno); }
bool address_was_taken() { return errno == EADDRINUSE; }

}  // namespace blueline
