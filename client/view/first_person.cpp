#include "client/view/first_person.hpp"

#include "client/view/cast.hpp"

namespace blueline {
namespace {

constexpr float kZoomS = 0.03F;
constexpr float kStepS = 0.07F;
constexpr float kKickS = 0.07F;
constexpr float kDeathCameraWu = 1.6F;

float left_after(float elapsed_s, float time_constant_s) { return std::exp(-elapsed_s / time_constant_s); }

}  // namespace

void FirstPerson::follow_eyes(const Presence& self) {
  const Pose pose = self.pose();
  const float rise_wu = pose.position.z - std::exchange(last_height_wu_, pose.position.z);
  const bool stepped =
      self.prediction().avatar().body.grounded && dead_s_ == 0 && std::abs(rise_wu) < 2 * self.rules().step_wu;
  step_wu_ = (step_wu_ + (stepped ? rise_wu : 0)) * left_after(self.frame_s(), kStepS);
  camera_.position = eye(pose) - kUp * step_wu_;
  camera_.orientation = pose.facing;
  dead_s_ = 0;
}

void FirstPerson::watch_killer(const Presence& self) {
  dead_s_ += self.frame_s();
  const Pose own = self.pose();
  const Pose killer = killer_ ? self.scene()[*killer_] : Pose{};
  const Vec3 ahead = killer.alive ? unit(centre(killer) - eye(own)) : unit(flat(camera_.orientation * kForward));
  const Vec3 behind = (kUp * 0.4F - ahead) * (kDeathCameraWu * glm::smoothstep(0.0F, 0.8F, dead_s_));
  camera_.position = self.map().solids.sweep(eye(own), eye(own) + behind, {.radius_wu = 0.04F}).end;
  const Vec3 subject = killer.alive ? centre(killer) : own.position + ahead;
  camera_.orientation = glm::slerp(upright(bearing_deg(subject - camera_.position)), camera_.orientation,
                                   left_after(self.frame_s(), 0.2F));
}

void FirstPerson::place_weapon(const Presence& self) {
  const Arsenal& arsenal = self.gunner().arsenal();
  const Rules& rules = self.rules();
  const Pose pose = self.pose();
  const float busy_s =
      std::max(0.0F, static_cast<float>(arsenal.busy_until - self.prediction().now()) * rules.tick_s());
  const float whole_s = std::max(0.01F, arsenal.reloading ? rules.weapons[arsenal.weapon].reload_s : rules.switch_s);
  const float left = std::min(1.0F, busy_s / whole_s);
  const float lowered = arsenal.reloading ? std::min(1.0F, 2.5F * std::sin(kPi * left)) : left * left;
  const float pace = self.prediction().avatar().body.grounded ? glm::length(pose.velocity) : 0;
  stride_wu_ = std::fmod(stride_wu_ + pace * self.frame_s(), 100 * kPi);

  const Vec3 bob = Vec3(0, std::sin(stride_wu_ * 3), std::cos(stride_wu_ * 6)) * (0.0008F * pace);
  const Vec3 rest = pose.kind == BodyKind::ship ? Vec3(0.24F, 0, -0.14F) : Vec3(0.28F, -0.115F, -0.105F);
  const float jostle = arsenal.reloading ? std::sin(left * 25) * 0.004F : 0;
  grip_ = camera_.position + camera_.orientation * (rest + bob + Vec3(-0.02F * kick_, 0, (jostle - 0.03F) * lowered));
  hold_ = camera_.orientation * upright({22 * lowered, 4 * kick_ + (arsenal.reloading ? 14 : -35) * lowered}) *
          glm::angleAxis(0.5F * lowered, kForward);
  muzzle_ = grip_ + hold_ * kForward * look_of(arsenal.weapon).length;
}

void FirstPerson::advance(const Presence& self, std::span<const Cue> cues, float fov_deg) {
  const Arsenal& arsenal = self.gunner().arsenal();
  kick_ *= left_after(self.frame_s(), kKickS);
  for (const Cue& cue : cues) {
    if (const Deed* deed = std::get_if<Deed>(&cue); deed != nullptr && deed->kind == Deed::Kind::fire)
      kick_ += look_of(arsenal.weapon).kick;
    if (const Kill* kill = std::get_if<Kill>(&cue); kill != nullptr && kill->victim == self.seat())
      killer_ = kill->killer;
  }
  const bool alive = self.pose().alive;
  alive ? follow_eyes(self) : watch_killer(self);
  const float wanted_zoom = alive ? magnification(self.rules().weapons[arsenal.weapon], arsenal.zoom) : 1;
  zoom_ = glm::mix(wanted_zoom, zoom_, left_after(self.frame_s(), kZoomS));
  camera_.tan_half_fov_y = tan_half_fov_y(fov_deg) / zoom_;
  place_weapon(self);
}

void FirstPerson::draw(const Presence& self, Picture& picture) const {
  const Pose pose = self.pose();
  if (!pose.alive) return;
  if (pose.charging) add_aiming_line(picture, pose, muzzle_, vista_of(self));
  if (self.gunner().arsenal().zoom > 0) return;
  look_of(pose.weapon).build({picture.held, grip_, hold_});
  if (pose.kind == BodyKind::foot) add_hands({picture.held, grip_, hold_}, pose.team);
}

}  // namespace blueline
