// Preloaded into both games, so that both are measured from outside and in the same way.

#include <dlfcn.h>
#include <sys/select.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace {

template <class Function>
Function* replaced(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

long long now_us() {
  using namespace std::chrono;
  return duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
}

}  // namespace

/// Writes the time of each frame, in microseconds, to the file that FRAME_LOG names.
extern "C" void show_frame(void* window) __asm__("SDL_GL_SwapWindow");
void show_frame(void* window) {
  static auto* const swap = replaced<void(void*)>("SDL_GL_SwapWindow");
  static const char* const path = std::getenv("FRAME_LOG");
  static std::FILE* const log = path != nullptr ? std::fopen(path, "w") : nullptr;
  swap(window);
  if (log == nullptr) return;
  std::fprintf(log, "%lld\n", now_us());
  std::fflush(log);
}

/// OpenArena spins on its socket for the last millisecond or two of each frame. With NO_SPIN set, each of those polls
/// sleeps until the clock that it watches next changes, so that what is left is its work.
extern "C" int poll_sockets(int count, fd_set* read, fd_set* write, fd_set* error, timeval* timeout) __asm__("select");
int poll_sockets(int count, fd_set* read, fd_set* write, fd_set* error, timeval* timeout) {
  static auto* const wait = replaced<decltype(poll_sockets)>("select");
  static const bool no_spin = std::getenv("NO_SPIN") != nullptr;
  const bool spinning = count > 1 && timeout != nullptr && timeout->tv_sec == 0 && timeout->tv_usec == 0;
  if (no_spin && spinning) timeout->tv_usec = 1000 - now_us() % 1000;
  return wait(count, read, write, error, timeout);
}
