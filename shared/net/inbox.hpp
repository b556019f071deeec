#pragma once

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "shared/os/clock.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {

/// What has come on some sockets, for an owner who looks only once a frame or a tick but must know when each thing
/// came. Where the system stamps datagrams, they simply wait in their sockets. Elsewhere a thread reads each as it
/// comes.
template <class Item>
class Inbox {
 public:
  /// Appends what can be read without waiting.
  using Read = std::function<void(std::vector<Item>&)>;

  /// The thread stops reading while `capacity` items wait, so that a flood fills only the sockets.
  Inbox(std::vector<Socket> sockets, std::size_t capacity, Read read, bool threaded = !system_stamps_datagrams())
      : sockets_(std::move(sockets)), capacity_(capacity), read_(std::move(read)) {
    if (threaded) thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  /// Appends all that has come.
  void take(std::vector<Item>& items) {
    const std::scoped_lock held(mutex_);
    std::ranges::move(waiting_, std::back_inserter(items));
    waiting_.clear();
    read_(items);
  }

  /// Keeps the thread out of `read`, while the owner uses what that uses.
  std::unique_lock<std::mutex> lock() const { return std::unique_lock(mutex_); }
  const std::vector<Socket>& sockets() const { return sockets_; }

 private:
  void run(const std::stop_token& stop) {
    constexpr double kStopCheckS = 0.05;
    constexpr double kFullPauseS = 0.001;
    while (!stop.stop_requested()) {
      if (!wait_readable(sockets_, kStopCheckS)) continue;
      std::unique_lock held(mutex_);
      const bool full = waiting_.size() >= capacity_;
      if (!full) read_(waiting_);
      held.unlock();
      if (full) sleep_until(steady_now_s() + kFullPauseS);
    }
  }

  std::vector<Socket> sockets_;
  std::size_t capacity_;
  Read read_;
  mutable std::mutex mutex_;
  std::vector<Item> waiting_;
  std::jthread thread_;
};

}  // namespace blueline
