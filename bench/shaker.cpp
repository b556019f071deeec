#include <X11/extensions/XTest.h>

#include <chrono>
#include <cstdlib>
#include <thread>

/// shaker HZ SECONDS: moves the X display's mouse to and fro, in that many reports a second.
int main(int argc, char** argv) {
  Display* const display = argc == 3 ? XOpenDisplay(nullptr) : nullptr;
  if (display == nullptr) return 1;
  const double hz = std::strtod(argv[1], nullptr);
  const double seconds = std::strtod(argv[2], nullptr);
  const auto start = std::chrono::steady_clock::now();
  for (int sent = 0; sent < hz * seconds; ++sent) {
    std::this_thread::sleep_until(start + std::chrono::duration<double>(sent / hz));
    XTestFakeRelativeMotionEvent(display, sent % 2 == 0 ? 1 : -1, 0, 0);
    XFlush(display);
  }
  XCloseDisplay(display);
}
