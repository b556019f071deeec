#include "client/input/devices.hpp"

namespace blueline {
namespace {

using Kind = Source::Kind;

constexpr float kPressed = 0.5F;

}  // namespace

Devices::~Devices() {
  while (!pads_.empty()) unplug(pads_.begin()->first);
  while (!joysticks_.empty()) unplug(joysticks_.begin()->first);
}

void Devices::begin_frame() {
  presses_.clear();
  mouse_ = {};
}

void Devices::release_all() {
  levels_.clear();
  begin_frame();
}

void Devices::set(Source source, float level) {
  if (std::exchange(levels_[source], level) < kPressed && level >= kPressed) presses_.push_back(source);
}

void Devices::set_axis(Kind plus, Kind minus, int axis, int value) {
  const float level = static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX;
  set({plus, axis}, std::clamp(level, 0.0F, 1.0F));
  set({minus, axis}, std::clamp(-level, 0.0F, 1.0F));
}

float Devices::level(Source source) const {
  const auto found = levels_.find(source);
  const float now = found == levels_.end() ? 0 : found->second;
  return now < kPressed && std::ranges::count(presses_, source) > 0 ? 1 : now;
}

void Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      handle(MouseMotion{{event.motion.xrel, event.motion.yrel}, 1});
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat == 0) set({Kind::key, event.key.keysym.scancode}, event.key.state);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      set({Kind::mouse, event.button.button}, event.button.state);
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) presses_.push_back({Kind::wheel, event.wheel.y > 0 ? 1 : 0});
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set({Kind::pad_button, event.cbutton.button}, event.cbutton.state);
      break;
    case SDL_CONTROLLERAXISMOTION:
      set_axis(Kind::pad_plus, Kind::pad_minus, event.caxis.axis, event.caxis.value);
      break;
    default:
      handle_joystick(event);
  }
}

// A gamepad also sends joystick events, which are not counted twice.
void Devices::handle_joystick(const SDL_Event& event) {
  if (event.type == SDL_JOYDEVICEADDED) {
    const int index = event.jdevice.which;
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    if (SDL_IsGameController(index) == SDL_TRUE) {
      pads_[id] = SDL_GameControllerOpen(index);
    } else {
      joysticks_[id] = SDL_JoystickOpen(index);
    }
  } else if (event.type == SDL_JOYDEVICEREMOVED) {
    unplug(event.jdevice.which);
  } else if (event.type == SDL_JOYAXISMOTION && joysticks_.contains(event.jaxis.which)) {
    set_axis(Kind::joy_plus, Kind::joy_minus, event.jaxis.axis, event.jaxis.value);
  } else if ((event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) &&
             joysticks_.contains(event.jbutton.which)) {
    set({Kind::joy_button, event.jbutton.button}, event.jbutton.state);
  } else if (event.type == SDL_JOYHATMOTION && joysticks_.contains(event.jhat.which)) {
    for (int side = 0; side < 4; ++side)
      set({Kind::joy_hat, event.jhat.hat % 32 * 4 + side}, static_cast<float>(event.jhat.value >> side & 1));
  }
}

void Devices::unplug(SDL_JoystickID id) {
  if (const auto pad = pads_.extract(id)) SDL_GameControllerClose(pad.mapped());
  if (const auto joystick = joysticks_.extract(id); joystick && joystick.mapped() != nullptr)
    SDL_JoystickClose(joystick.mapped());
  std::erase_if(levels_, [](const auto& entry) { return entry.first.on_stick_device(); });
}

}  // namespace blueline
