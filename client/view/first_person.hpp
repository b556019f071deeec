#pragma once

#include "client/view/figures.hpp"
#include "shared/player/presence.hpp"

namespace blueline {

/// The camera, and the weapon in front of it. Recoil moves the weapon only, never the aim.
class FirstPerson {
 public:
  void advance(const Presence& self, std::span<const Cue> cues, float fov_deg);

  const Camera& camera() const { return camera_; }
  /// Where our own tracers start.
  Vec3 muzzle() const { return muzzle_; }
  void draw(const Presence& self, Picture& picture) const;

 private:
  void follow_eyes(const Presence& self);
  void watch_killer(const Presence& self);
  void place_weapon(const Presence& self);

  Camera camera_;
  float zoom_ = 1;
  float step_wu_ = 0;  ///< how far the camera trails the eyes after a step
  float last_height_wu_ = 0;
  float kick_ = 0;
  float stride_wu_ = 0;
  float dead_s_ = 0;
  std::optional<Seat> killer_;
  Vec3 grip_{};
  Quat hold_ = kUnturned;
  Vec3 muzzle_{};
};

/// The vertical half angle's tangent for a field of view given as horizontal degrees on a 16:9 screen.
inline float tan_half_fov_y(float fov_deg) { return std::tan(glm::radians(fov_deg) / 2) * 9 / 16; }

}  // namespace blueline
