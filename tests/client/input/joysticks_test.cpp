#include "client/input/devices.hpp"
#include "client/settings/settings_file.hpp"
#include "shared/core/text.hpp"
#include "tests/client/input/sdl.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

using Kind = Source::Kind;

/// A joystick that is plugged in for as long as it exists.
class Plugged {
 public:
  Plugged(const char* name, Sint16 rest) {
    const SDL_VirtualJoystickDesc description{
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .naxes = 3, .nbuttons = 2, .name = name};
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    REQUIRE(joystick_ != nullptr);
    for (int axis = 0; axis < 3; ++axis) move(axis, rest);
  }
  Plugged(const Plugged&) = delete;
  Plugged& operator=(const Plugged&) = delete;
  ~Plugged() {
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
    SDL_JoystickClose(joystick_);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
    }
  }

  void move(int axis, Sint16 value) const { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }
  void press(int button) const { SDL_JoystickSetVirtualButton(joystick_, button, 1); }

 private:
  SDL_Joystick* joystick_;
};

struct Desk {
  void frame() {
    devices.begin_frame();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices.handle(event);
  }
  float level(Control control) const {
    float strongest = 0;
    for (const Source& source : settings.bindings[1][control]) strongest = std::max(strongest, devices.level(source));
    return strongest;
  }

  Sdl sdl;
  Settings settings;
  Devices devices;
};

constexpr Sint16 kIdle = SDL_JOYSTICK_AXIS_MIN;
constexpr Sint16 kFull = SDL_JOYSTICK_AXIS_MAX;

TEST_CASE("a separate throttle moves nothing until it is bound, whether or not there is a stick") {
  Desk desk;
  const Plugged levers("Levers", kIdle);
  desk.frame();
  CHECK(desk.devices.presses().empty());
  levers.move(0, kIdle + 2000);
  levers.press(0);
  desk.frame();
  for (const ControlInfo& info : kControls) CHECK(desk.level(info.control) == 0);

  const Plugged stick("Stick", 0);
  desk.frame();
  stick.move(0, kFull);
  desk.frame();
  CHECK(desk.level(Control::look_right) == 1);
  CHECK(desk.level(Control::look_left) == 0);
}

TEST_CASE("a binding names its device, and holds through the settings file, a menu and replugging in another order") {
  Desk desk;
  {
    const Plugged stick("Stick", 0);
    const Plugged levers("Levers on rails", kIdle);
    desk.frame();
    levers.move(0, kFull);
    desk.frame();
    REQUIRE(desk.devices.presses().size() == 1);
    desk.settings.bindings[1].bind(Control::forward, desk.devices.presses()[0]);
    desk.devices.release_all();
    desk.frame();
    CHECK(desk.level(Control::forward) == 1);
  }
  desk.frame();
  CHECK(desk.level(Control::forward) == 0);

  CHECK(mentions(settings_to_toml(desk.settings), "Joystick +axis 0 on Levers on rails"));
  desk.settings = parse_settings("s", lower(settings_to_toml(desk.settings))).value();
  const Plugged levers("Levers on rails", kIdle);
  const Plugged stick("Stick", 0);
  desk.frame();
  stick.move(0, kFull);
  desk.frame();
  CHECK(desk.level(Control::forward) == 0);
  CHECK(desk.level(Control::look_right) == 1);
  levers.move(0, kFull);
  desk.frame();
  CHECK(desk.level(Control::forward) == 1);
}

TEST_CASE("two sticks of one model are told apart") {
  Desk desk;
  const Plugged right("Stick", 0);
  const Plugged left("Stick", 0);
  desk.frame();
  left.move(1, kFull);
  desk.frame();
  CHECK(desk.devices.presses() == std::vector<Source>{{Kind::joy_plus, 1, "Stick #2"}});
  CHECK(desk.level(Control::look_up) == 0);
}

}  // namespace
}  // namespace blueline
