#include <SDL_syswm.h>
#include <X11/extensions/XInput2.h>

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "client/os/raw_mouse.hpp"

// Under X11, SDL has each report sent three times, and to tell the copies apart it drops equal reports within a
// millisecond, which is most of a slow hand's motion on an 8,000 Hz mouse. So XInput 2 is read here.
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

/// A mouse reports motion. A tablet, or a virtual machine's pointer, reports places, and a pixel counts as one count.
struct Axis {
  std::optional<double> pixels_per_unit;  ///< if it reports places
  std::optional<double> place;

  double motion(double value) {
    return pixels_per_unit ? (value - std::exchange(place, value).value_or(value)) * *pixels_per_unit : value;
  }
};

struct Device {
  std::array<Axis, 2> axes;
  /// Programs drive it: a VNC server sends places in pixels, others send motion, and a report does not say which.
  bool is_xtest = false;
};

Device describe(Display* display, int id) {
  const std::array screen{DisplayWidth(display, DefaultScreen(display)),
                          DisplayHeight(display, DefaultScreen(display))};
  // Asking for one device by its id would end the program if it had just been unplugged.
  int count = 0;
  XIDeviceInfo* const all = XIQueryDevice(display, XIAllDevices, &count);
  Device device;
  for (const XIDeviceInfo& info : std::span(all, count)) {
    if (info.deviceid != id) continue;
    const std::string_view name = info.name;
    device.is_xtest = name.ends_with("XTEST pointer") || name.ends_with("VNC pointer");
    for (const XIAnyClassInfo* any : std::span(info.classes, info.num_classes)) {
      const auto* const axis = reinterpret_cast<const XIValuatorClassInfo*>(any);
      if (any->type != XIValuatorClass || axis->number >= std::ssize(screen) || axis->mode != XIModeAbsolute) continue;
      device.axes[axis->number].pixels_per_unit =
          axis->max > axis->min ? screen[axis->number] / (axis->max - axis->min + 1) : 1;
    }
  }
  XIFreeDeviceInfo(all);
  return device;
}

class X11Mouse final : public RawMouse {
 public:
  using Connection = std::unique_ptr<Display, int (*)(Display*)>;

  X11Mouse(Connection own, Display* shared_with_sdl, Window window)
      : own_(std::move(own)), shared_with_sdl_(shared_with_sdl), window_(window) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(shared_with_sdl, window, &attributes);
    window_events_ = attributes.your_event_mask;
    for (const Window muted : {DefaultRootWindow(shared_with_sdl), window}) listen(shared_with_sdl, muted, false);
  }

  void set_captured(bool captured) override {
    // SDL takes a new grab, which asks for the pointer's motion, whenever the window's focus or size changes.
    if (captured) XChangeActivePointerGrab(shared_with_sdl_, ButtonPressMask | ButtonReleaseMask, None, CurrentTime);
    if (std::exchange(captured_, captured) == captured) return;
    XSelectInput(shared_with_sdl_, window_, window_events_ & ~(captured ? PointerMotionMask : 0));
    listen(own_.get(), DefaultRootWindow(own_.get()), captured);
    devices_.clear();
    last_place_.reset();
  }

  MouseMotion take() override {
    MouseMotion motion;
    std::vector<Vec2> unclear;
    while (XPending(own_.get()) > 0) read_event(motion, unclear);
    if (!unclear.empty()) settle(unclear, motion);
    return motion;
  }

 private:
  void read_event(MouseMotion& motion, std::vector<Vec2>& unclear) {
    XEvent event;
    XNextEvent(own_.get(), &event);
    if (XGetEventData(own_.get(), &event.xcookie) == 0) return;
    if (captured_ && event.xcookie.evtype == XI_RawMotion)
      add(*static_cast<const XIRawEvent*>(event.xcookie.data), motion, unclear);
    XFreeEventData(own_.get(), &event.xcookie);
  }

  void add(const XIRawEvent& report, MouseMotion& motion, std::vector<Vec2>& unclear) {
    auto known = devices_.find(report.sourceid);
    if (known == devices_.end()) known = devices_.emplace(report.sourceid, describe(own_.get(), report.sourceid)).first;
    Device& device = known->second;
    Vec2 counts{};
    const double* value = report.raw_values;
    for (int axis = 0; axis < 2 && report.valuators.mask_len > 0; ++axis) {
      if (XIMaskIsSet(report.valuators.mask, axis))
        counts[axis] = static_cast<float>(device.axes[axis].motion(*value++));
    }
    if (value == report.raw_values) return;
    ++motion.reports;
    if (device.is_xtest) {
      unclear.push_back(counts);
    } else {
      motion.counts += counts;
    }
  }

  /// Reports are places if the pointer is where the last one says. The grab holds the pointer within the window, so a
  /// place outside it leaves the pointer at the nearest edge.
  void settle(std::vector<Vec2>& unclear, MouseMotion& motion) {
    Display* const display = own_.get();
    Window root = 0;
    Window child = 0;
    unsigned buttons = 0;
    glm::ivec2 pointer{};
    glm::ivec2 in_window{};
    const unsigned long query = NextRequest(display);
    XQueryPointer(display, window_, &root, &child, &pointer.x, &pointer.y, &in_window.x, &in_window.y, &buttons);
    // Reports from before the question have come with its answer.
    for (XEvent next; XQLength(display) > 0; read_event(motion, unclear)) {
      XPeekEvent(display, &next);
      if (next.xany.serial >= query) break;
    }

    const bool may_be_places = std::ranges::all_of(unclear, [](Vec2 report) { return report.x >= 0 && report.y >= 0; });
    const Vec2 corner = pointer - in_window;
    const bool are_places = may_be_places && (unclear.back() == Vec2(pointer) ||
                                              (last_place_ && held_in_window(unclear.back(), corner) == Vec2(pointer)));
    if (are_places) {
      motion.counts += unclear.back() - last_place_.value_or(unclear.front());
      last_place_ = unclear.back();
    } else {
      for (const Vec2 counts : unclear) motion.counts += counts;
      last_place_.reset();
    }
  }

  Vec2 held_in_window(Vec2 place, Vec2 corner) const {
    XWindowAttributes attributes{};
    XGetWindowAttributes(own_.get(), window_, &attributes);
    return glm::clamp(place, corner, corner + Vec2(attributes.width - 1, attributes.height - 1));
  }

  /// A connection of our own holds no grab, and so gets each report once.
  Connection own_;
  Display* shared_with_sdl_;
  Window window_;
  long window_events_ = 0;
  bool captured_ = false;
  std::map<int, Device> devices_;
  std::optional<Vec2> last_place_;  ///< that a program has put the pointer at
};

}  // namespace

std::unique_ptr<RawMouse> RawMouse::open(SDL_Window* window) {
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) != SDL_TRUE || system.subsystem != SDL_SYSWM_X11) return nullptr;
  Display* const display = system.info.x11.display;
  X11Mouse::Connection own(XOpenDisplay(DisplayString(display)), XCloseDisplay);
  // From 2.1 on, raw motion is reported while another connection has the pointer grabbed.
  int major = 2;
  int minor = 1;
  if (!own || XIQueryVersion(own.get(), &major, &minor) != Success || minor < 1) return nullptr;
  return std::make_unique<X11Mouse>(std::move(own), display, system.info.x11.window);
}

}  // namespace blueline
