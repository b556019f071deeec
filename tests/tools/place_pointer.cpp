// usage: place_pointer X Y [X Y]...
// Reports places through XTEST, as a VNC server does. xdotool would warp the pointer, which reports nothing.

#include <X11/extensions/XTest.h>

#include <chrono>
#include <cstdlib>
#include <thread>

int main(int argc, char** argv) {
  Display* const display = XOpenDisplay(nullptr);
  if (display == nullptr) return 1;
  for (int i = 1; i + 1 < argc; i += 2) {
    XTestFakeMotionEvent(display, -1, std::atoi(argv[i]), std::atoi(argv[i + 1]), CurrentTime);
    XSync(display, False);
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  XCloseDisplay(display);
}
