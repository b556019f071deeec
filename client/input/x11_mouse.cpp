#include "client/input/x11_mouse.hpp"

#include <SDL_syswm.h>
#include <X11/extensions/XInput2.h>

#include <array>
#include <map>
#include <optional>
#include <span>
#include <utility>

namespace blueline {
namespace {

/// Replaces what XInput 2 tells this connection about a window with raw motion, or with nothing.
void listen(Display* display, Window window, bool to_raw_motion) {
  std::array<unsigned char, XIMaskLen(XI_RawMotion)> bits{};
  if (to_raw_motion) XISetMask(bits.data(), XI_RawMotion);
  XIEventMask mask{XIAllMasterDevices, bits.size(), bits.data()};
  XISelectEvents(display, window, &mask, 1);
  XFlush(display);
}

/// A tablet, or a virtual machine's pointer, reports places instead of motion.
struct Axis {
  bool absolute = false;
  std::optional<double> place;

  double motion(double value) { return absolute ? value - std::exchange(place, value).value_or(value) : value; }
};

using Axes = std::array<Axis, 2>;

Axes axes_of(Display* display, int device) {
  // Asking for one device by its id would end the program if it had just been unplugged.
  int count = 0;
  XIDeviceInfo* const all = XIQueryDevice(display, XIAllDevices, &count);
  Axes axes;
  for (const XIDeviceInfo& info : std::span(all, count)) {
    for (const XIAnyClassInfo* any : std::span(info.classes, info.deviceid == device ? info.num_classes : 0)) {
      const auto* const valuator = reinterpret_cast<const XIValuatorClassInfo*>(any);
      if (any->type == XIValuatorClass && valuator->number < std::ssize(axes))
        axes[valuator->number].absolute = valuator->mode == XIModeAbsolute;
    }
  }
  XIFreeDeviceInfo(all);
  return axes;
}

}  // namespace

struct X11Mouse::State {
  /// A connection of our own holds no grab, and so gets each report once.
  std::unique_ptr<Display, decltype(&XCloseDisplay)> own;
  Display* shared_with_sdl = nullptr;
  Window window = 0;
  long window_events = 0;
  bool captured = false;
  std::map<int, Axes> devices;

  void add(const XIRawEvent& report, MouseMotion& motion) {
    auto device = devices.find(report.sourceid);
    if (device == devices.end()) device = devices.emplace(report.sourceid, axes_of(own.get(), report.sourceid)).first;
    const double* value = report.raw_values;
    for (int axis = 0; axis < 2 && report.valuators.mask_len > 0; ++axis) {
      if (XIMaskIsSet(report.valuators.mask, axis))
        motion.counts[axis] += static_cast<float>(device->second[axis].motion(*value++));
    }
    motion.reports += value != report.raw_values ? 1 : 0;
  }
};

X11Mouse::X11Mouse(std::unique_ptr<State> state) : state_(std::move(state)) {}
X11Mouse::~X11Mouse() = default;

std::unique_ptr<X11Mouse> X11Mouse::open(SDL_Window* window) {
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) != SDL_TRUE || system.subsystem != SDL_SYSWM_X11) return nullptr;
  Display* const display = system.info.x11.display;
  auto state = std::make_unique<State>(
      State{{XOpenDisplay(DisplayString(display)), XCloseDisplay}, display, system.info.x11.window});
  // From 2.1 on, raw motion is reported while another connection has the pointer grabbed.
  int major = 2;
  int minor = 1;
  if (!state->own || XIQueryVersion(state->own.get(), &major, &minor) != Success || minor < 1) return nullptr;

  XWindowAttributes attributes{};
  XGetWindowAttributes(display, state->window, &attributes);
  state->window_events = attributes.your_event_mask;
  for (const Window muted : {DefaultRootWindow(display), state->window}) listen(display, muted, false);
  return std::unique_ptr<X11Mouse>(new X11Mouse(std::move(state)));
}

void X11Mouse::set_captured(bool captured) {
  State& state = *state_;
  // SDL takes a new grab, which asks for the pointer's motion, whenever the window's focus or size changes.
  if (captured) XChangeActivePointerGrab(state.shared_with_sdl, ButtonPressMask | ButtonReleaseMask, None, CurrentTime);
  if (std::exchange(state.captured, captured) == captured) return;
  XSelectInput(state.shared_with_sdl, state.window, state.window_events & ~(captured ? PointerMotionMask : 0));
  listen(state.own.get(), DefaultRootWindow(state.own.get()), captured);
  state.devices.clear();
}

MouseMotion X11Mouse::take() {
  Display* const display = state_->own.get();
  MouseMotion motion;
  while (XPending(display) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    if (XGetEventData(display, &event.xcookie) == 0) continue;
    if (state_->captured && event.xcookie.evtype == XI_RawMotion)
      state_->add(*static_cast<const XIRawEvent*>(event.xcookie.data), motion);
    XFreeEventData(display, &event.xcookie);
  }
  return motion;
}

}  // namespace blueline
