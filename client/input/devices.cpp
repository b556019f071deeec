#include "client/input/devices.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

using Kind = Source::Kind;

constexpr float kPressed = 0.5F;

/// A throttle or a set of pedals is a joystick too, but its first two axes do not rest in the middle.
bool may_steer(SDL_Joystick* joystick, const std::string& name) {
  constexpr int kNearMiddle = SDL_JOYSTICK_AXIS_MAX / 4;
  const auto is_called = [name = lower(name)](std::string_view word) { return name.find(word) != std::string::npos; };
  if (SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_THROTTLE ||
      std::ranges::any_of(std::array{"throttle", "rudder", "pedal"}, is_called))
    return false;
  return SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_FLIGHT_STICK ||
         std::ranges::all_of(std::array{0, 1},
                             [&](int axis) { return std::abs(SDL_JoystickGetAxis(joystick, axis)) < kNearMiddle; });
}

}  // namespace

Devices::~Devices() {
  while (devices_.size() > 1) unplug(devices_.rbegin()->first);
}

void Devices::begin_frame() {
  presses_.clear();
  mouse_ = {};
}

void Devices::release_all() {
  for (auto& [id, device] : devices_)
    std::erase_if(device.levels, [](const auto& entry) { return !Source{entry.first.first}.is_axis(); });
  begin_frame();
}

const Devices::Device* Devices::main_stick() const {
  const Device* first = nullptr;
  for (const auto& [id, device] : devices_) {
    if (!device.may_steer) continue;
    if (SDL_JoystickGetType(device.joystick) == SDL_JOYSTICK_TYPE_FLIGHT_STICK) return &device;
    if (first == nullptr) first = &device;
  }
  return first;
}

void Devices::set(SDL_JoystickID id, Kind kind, int code, float level, Change change) {
  const auto found = devices_.find(id);
  if (found == devices_.end()) return;
  Device& device = found->second;
  const float before = std::exchange(device.levels[{kind, code}], level);
  if (change != Change::by_hand || before >= kPressed || level < kPressed) return;
  presses_.push_back({kind, code, device.name});
  if (&device == main_stick()) presses_.push_back({kind, code});
}

void Devices::set_axis(SDL_JoystickID id, Kind plus, Kind minus, int axis, int value, Change change) {
  const float level = static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX;
  set(id, plus, axis, std::clamp(level, 0.0F, 1.0F), change);
  set(id, minus, axis, std::clamp(-level, 0.0F, 1.0F), change);
}

float Devices::level(const Source& source) const {
  float now = 0;
  for (const auto& [id, device] : devices_) {
    const auto found = device.levels.find({source.kind, source.code});
    if (found == device.levels.end() || found->second <= now) continue;
    if (!source.on_joystick() || (source.device.empty() ? &device == main_stick() : source.is_on(device.name)))
      now = found->second;
  }
  return now < kPressed && std::ranges::count(presses_, source) > 0 ? 1 : now;
}

void Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      handle(MouseMotion{{event.motion.xrel, event.motion.yrel}, 1});
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat == 0) set(kKeyboardAndMouse, Kind::key, event.key.keysym.scancode, event.key.state);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      set(kKeyboardAndMouse, Kind::mouse, event.button.button, event.button.state);
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) presses_.push_back({Kind::wheel, event.wheel.y > 0 ? 1 : 0});
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set(event.cbutton.which, Kind::pad_button, event.cbutton.button, event.cbutton.state);
      break;
    case SDL_CONTROLLERAXISMOTION:
      set_axis(event.caxis.which, Kind::pad_plus, Kind::pad_minus, event.caxis.axis, event.caxis.value,
               Change::by_hand);
      break;
    case SDL_JOYDEVICEADDED:
      plug_in(event.jdevice.which);
      break;
    case SDL_JOYDEVICEREMOVED:
      unplug(event.jdevice.which);
      break;
    case SDL_JOYAXISMOTION:
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
    case SDL_JOYHATMOTION:
      handle_joystick(event);
      break;
    default:
      break;
  }
}

void Devices::handle_joystick(const SDL_Event& event) {
  // These events all name their device in the same place. A gamepad sends them too, and is not counted twice.
  const SDL_JoystickID id = event.jaxis.which;
  const auto found = devices_.find(id);
  if (found == devices_.end() || found->second.joystick == nullptr) return;
  if (event.type == SDL_JOYAXISMOTION) {
    // Where it is now: before an axis's first motion, SDL makes up an event for where it first found it.
    const int place = SDL_JoystickGetAxis(found->second.joystick, event.jaxis.axis);
    set_axis(id, Kind::joy_plus, Kind::joy_minus, event.jaxis.axis, place, Change::by_hand);
  } else if (event.type == SDL_JOYHATMOTION) {
    for (int side = 0; side < 4; ++side)
      set(id, Kind::joy_hat, event.jhat.hat % 32 * 4 + side, static_cast<float>(event.jhat.value >> side & 1));
  } else {
    set(id, Kind::joy_button, event.jbutton.button, event.jbutton.state);
  }
}

void Devices::plug_in(int index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
  if (id < 0 || devices_.contains(id)) return;
  if (SDL_IsGameController(index) == SDL_TRUE) {
    devices_[id].pad = SDL_GameControllerOpen(index);
    return;
  }
  const char* const given = SDL_JoystickNameForIndex(index);
  const std::string model(trim(printable(given != nullptr ? given : "", 80)));
  std::string name = model.empty() ? "an unnamed device" : model;
  const auto has_name = [&](const auto& entry) { return entry.second.name == name; };
  for (int number = 2; std::ranges::any_of(devices_, has_name); ++number) name = fmt::format("{} #{}", model, number);
  SDL_Joystick* const joystick = SDL_JoystickOpen(index);
  if (joystick == nullptr) return;
  devices_[id] = {.name = name, .may_steer = may_steer(joystick, name), .joystick = joystick};
  for (int axis = 0; axis < SDL_JoystickNumAxes(joystick); ++axis)
    set_axis(id, Kind::joy_plus, Kind::joy_minus, axis, SDL_JoystickGetAxis(joystick, axis), Change::found_so);
}

void Devices::unplug(SDL_JoystickID id) {
  const auto gone = devices_.extract(id);
  if (gone && gone.mapped().pad != nullptr) SDL_GameControllerClose(gone.mapped().pad);
  if (gone && gone.mapped().joystick != nullptr) SDL_JoystickClose(gone.mapped().joystick);
}

}  // namespace blueline
