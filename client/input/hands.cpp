#include "client/input/hands.hpp"

#include "client/input/magnetism.hpp"

namespace blueline {
namespace {

/// Magnetism is withheld for this long after the mouse has moved.
constexpr float kMouseRestS = 1;

}  // namespace

void Hands::handle(const SDL_Event& event) {
  const bool lost_focus = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  const bool escape = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE;
  if (lost_focus || escape) {
    set_captured(false);
  } else {
    devices_.handle(event);
  }
}

void Hands::set_captured(bool captured) {
  just_captured_ = captured_ = captured;
  devices_.release_all();
  mouse_.clear();
}

float Hands::level(Control control) const {
  float strongest = 0;
  for (const Source& source : bindings()[control]) {
    float level = devices_.level(source);
    if (source.is_axis()) level = std::max(0.0F, (level - settings_.dead_zone) / (1 - settings_.dead_zone));
    strongest = std::max(strongest, level);
  }
  return strongest;
}

bool Hands::pressed(Control control) const {
  return std::ranges::find_first_of(devices_.presses(), bindings()[control]) != devices_.presses().end();
}

Vec2 Hands::turn_deg(const Presence& self) {
  const float frame_s = self.frame_s();
  const MouseMotion& motion = devices_.mouse();
  const Vec2 counts = mouse_.pass(just_captured_ ? Vec2(0) : motion.counts, motion.reports, frame_s);
  since_mouse_s_ = counts == Vec2(0) ? since_mouse_s_ + frame_s : 0;

  const Arsenal& arsenal = self.gunner().arsenal();
  const float zoom = magnification(self.rules().weapons[arsenal.weapon], arsenal.zoom);
  const bool inverted = body_ == BodyKind::ship ? settings_.invert_in_ship : settings_.invert_on_foot;
  const Vec2 scale = Vec2(1, inverted ? -1 : 1) * (zoom > 1 ? settings_.zoom_sensitivity / zoom : 1);

  Vec2 stick{axis(Control::look_left, Control::look_right), axis(Control::look_up, Control::look_down)};
  stick = glm::sign(stick) * glm::pow(glm::abs(stick), Vec2(settings_.stick_curve));
  const Vec2 cap = turn_cap_deg_per_s(body_, self.rules());
  Vec2 stick_deg_per_s = stick * scale * (cap.x > 0 ? cap : Vec2(settings_.stick_deg_per_s));

  const auto stick_pushed = [this](Control control) {
    return std::ranges::any_of(bindings()[control], [this](const Source& source) {
      return source.is_axis() && devices_.level(source) > settings_.dead_zone;
    });
  };
  constexpr std::array kSteering{Control::left,      Control::right,      Control::forward, Control::back,
                                 Control::look_left, Control::look_right, Control::look_up, Control::look_down};
  if (since_mouse_s_ > kMouseRestS && std::ranges::any_of(kSteering, stick_pushed))
    stick_deg_per_s = magnetised(stick_deg_per_s, self, settings_.magnetism);
  return -counts * scale * settings_.deg_per_count() + stick_deg_per_s * frame_s;
}

std::optional<WeaponId> Hands::chosen_weapon(const Presence& self) const {
  for (WeaponId id = 0;
       const Control control : {Control::weapon_1, Control::weapon_2, Control::weapon_3, Control::weapon_4}) {
    if (pressed(control)) return id;
    ++id;
  }
  const int step = int{pressed(Control::next_weapon)} - int{pressed(Control::previous_weapon)};
  for (int distance = 1; step != 0 && distance < kWeaponCount; ++distance) {
    const int id = (self.gunner().arsenal().weapon + step * distance + kWeaponCount) % kWeaponCount;
    if (self.rules().weapons[id].carried) return id;
  }
  return std::nullopt;
}

Intent Hands::intent(Presence& self) {
  body_ = self.pose().kind;
  if (!captured_ || just_captured_) self.clear_turn();
  if (!captured_) return {.auto_level = settings_.auto_level};
  const bool flying = body_ == BodyKind::ship;
  const Intent intent{.move = {axis(Control::forward, Control::back), axis(Control::left, Control::right),
                               flying ? axis(Control::up, Control::down) : 0},
                      .roll = flying ? axis(Control::roll_right, Control::roll_left) : 0,
                      .turn_deg = turn_deg(self),
                      .jump = !flying && held(Control::up),
                      .crouch = !flying && held(Control::down),
                      .auto_level = settings_.auto_level,
                      .fire = held(Control::fire),
                      .reload = pressed(Control::reload),
                      .next_zoom = pressed(Control::zoom),
                      .select = chosen_weapon(self)};
  just_captured_ = false;
  return intent;
}

}  // namespace blueline
