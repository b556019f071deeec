#include "client/input/hands.hpp"

#include "tests/client/input/sdl.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

/// Gives its index.
int plug_in_pad() {
  return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX,
                                   0);
}

/// A person in a match, whose devices are SDL's event queue.
struct Seated {
  explicit Seated(BodyKind body) : puppet(bout.join(Spawn{{0, 0, body == BodyKind::ship ? 5 : 0.01F}}, {100}, body)) {
    puppet.local->driver = [this](Player& player) {
      hands.begin_frame();
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) hands.handle(event);
      player.act(hands.intent(player.presence()), settings.turn());
    };
    bout.run(2);
  }

  static void push(SDL_Event event) { SDL_PushEvent(&event); }
  static void move_mouse(int right, int down) {
    push({.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
  }
  static void click(bool down) {
    push(
        {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .state = down}});
  }
  static void press(SDL_Scancode position, SDL_Keycode symbol) {
    push({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {position, symbol}}});
  }
  Vec2 bearing() const { return bearing_deg(puppet.self().pose().facing * kForward); }

  Sdl sdl;
  Settings settings;
  Hands hands{settings};
  Bout bout{rules_of("h3")};
  Puppet& puppet;
};

TEST_CASE("the mouse turns the view by what the sensitivity says, in the frame that read it") {
  Seated person(BodyKind::foot);
  person.settings.dpi = 1000;
  person.settings.cm_per_turn = 25.4F;
  Seated::move_mouse(600, 100);
  Seated::move_mouse(400, 0);
  person.bout.stage.step();
  CHECK(glm::distance(person.bearing(), {-36, -3.6F}) < 0.01F);

  person.settings.invert_on_foot = true;
  person.puppet.local->player.act({.next_zoom = true});
  Seated::move_mouse(-1000, 200);
  person.bout.stage.step();
  CHECK(glm::distance(person.bearing(), {-18, 0}) < 0.01F);
}

TEST_CASE("a click that ends in the frame that it began fires one burst") {
  Seated person(BodyKind::foot);
  Seated::click(true);
  Seated::click(false);
  person.bout.run(2);
  CHECK(person.bout.stage.game().totals().bullets == 3);
}

TEST_CASE(
    "losing focus with fire held and the buffer full, then returning with a large motion, neither turns nor shoots") {
  Seated person(BodyKind::foot);
  person.bout.stage.host().change_rules("capped", rules_of("h3", "foot.turn_cap=150 rifle.burst=1"));
  person.settings.buffer_s = 1;
  person.bout.run(1);
  Seated::click(true);
  Seated::move_mouse(9000, 0);
  person.bout.run(0.1);
  REQUIRE(person.puppet.self().turn().carried.x < -100);
  Seated::push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  person.bout.run(0.05);
  const Vec2 bearing = person.bearing();
  const std::uint32_t bullets = person.puppet.self().gunner().bullets_fired();

  person.bout.run(0.2);
  person.hands.set_captured(true);
  Seated::move_mouse(5000, 5000);
  person.bout.run(2);
  CHECK(glm::distance(person.bearing(), bearing) < 0.01F);
  CHECK(person.puppet.self().gunner().bullets_fired() == bullets);
}

TEST_CASE("the carry clears on death") {
  Seated person(BodyKind::ship);
  person.settings.buffer_s = 1;
  Seated::move_mouse(9000, 0);
  person.bout.run(0.05);
  person.bout.stage.game().restart_match();
  person.bout.run(0.3);
  CHECK(person.puppet.self().turn().carried == Vec2(0));
}

TEST_CASE("bindings are by position: AZERTY keeps the WASD shape, and a dead key can be bound") {
  Seated person(BodyKind::foot);
  person.settings.bindings[0].bind(Control::left, {Source::Kind::key, SDL_SCANCODE_LEFTBRACKET});
  Seated::press(SDL_SCANCODE_W, SDLK_z);
  Seated::press(SDL_SCANCODE_LEFTBRACKET, SDLK_UNKNOWN);
  person.bout.run(1);
  CHECK(person.puppet.self().pose().velocity.x > 1);
  CHECK(person.puppet.self().pose().velocity.y > 1);
}

TEST_CASE("a 125 Hz mouse at 200 frames a second reaches the cap only with the buffer, and keys add nothing to it") {
  const auto spin = [](float buffer_s, bool with_keys) {
    Seated person(BodyKind::ship);
    person.settings.buffer_s = buffer_s;
    person.hands.mouse().imitated_hz = 125;
    person.puppet.local->frame_s = 1.0 / 200;
    person.puppet.local->driver = [play = person.puppet.local->driver](Player& player) {
      Seated::move_mouse(-20, 0);
      play(player);
    };
    if (with_keys) Seated::press(SDL_SCANCODE_LEFT, SDLK_LEFT);
    person.bout.run(3);
    CHECK(within(person.hands.mouse().measured_hz(), 125, 4));
    return person.bout.on_host(person.puppet).avatar.body.spin_deg_per_s.z;
  };
  CHECK(within(spin(0, false), 94, 3));
  CHECK(within(spin(kShortestBufferS, false), 150, 0.5));
  CHECK(within(spin(kShortestBufferS, true), 150, 0.5));
}

TEST_CASE("a gamepad that is plugged in flies the ship, and lets go when it is pulled out") {
  Seated person(BodyKind::ship);
  const int index = plug_in_pad();
  SDL_Joystick* const pad = SDL_JoystickOpen(index);
  const auto hold = [&](SDL_GameControllerAxis axis, Sint16 value, double seconds) {
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    person.bout.run(seconds);
  };
  hold(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN, 0);
  hold(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN, 0.2);
  const Body& body = person.bout.on_host(person.puppet).avatar.body;
  hold(SDL_CONTROLLER_AXIS_LEFTY, -3000, 1);
  CHECK(body.velocity == Vec3(0));
  hold(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN, 3);
  CHECK(within(body.velocity.x, 3.25, 0.02));
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
  hold(SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX, 2);
  CHECK(glm::distance(body.spin_deg_per_s, {150, 0, -150}) < 1);

  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(index);
  person.bout.run(4);
  CHECK(glm::length(body.spin_deg_per_s) + glm::length(body.velocity) < 0.01F);
}

TEST_CASE("magnetism draws a stick's view after an enemy, but never the mouse's or the keys'") {
  const auto drawn_deg = [](bool by_stick) {
    Seated person(BodyKind::foot);
    SDL_Joystick* const pad = SDL_JoystickOpen(plug_in_pad());
    person.bout.join(downrange(6)).intent.move = kLeft * 0.2F;
    person.bout.run(0.4);
    if (by_stick) {
      SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -9000);
    } else {
      Seated::press(SDL_SCANCODE_W, SDLK_w);
    }
    person.bout.run(1);
    return person.bearing().x;
  };
  CHECK(drawn_deg(true) < -1);
  CHECK(drawn_deg(false) == 0);
}

}  // namespace
}  // namespace blueline
