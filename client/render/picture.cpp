#include "client/render/picture.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace blueline {
namespace {

constexpr float kNearWu = 0.02F;
constexpr float kFarWu = 1000;

}  // namespace

glm::mat4 Camera::view_projection(float aspect) const {
  return glm::perspective(2 * std::atan(tan_half_fov_y), aspect, kNearWu, kFarWu) *
         glm::lookAt(Vec3(0), orientation * kForward, orientation * kUp) * glm::translate(glm::mat4(1), -position);
}

Frustum::Frustum(const Camera& camera, glm::ivec2 pixels)
    : eye_(camera.position), pixel_wu_(2 * camera.tan_half_fov_y / static_cast<float>(pixels.y)) {
  const Vec2 half = Vec2(pixels) * (pixel_wu_ / 2);
  inwards_ = {{{half.x, 1, 0}, {half.x, -1, 0}, {half.y, 0, 1}, {half.y, 0, -1}}};
  for (Vec3& inward : inwards_) inward = camera.orientation * unit(inward);
}

bool Frustum::may_show(Vec3 centre, float radius_wu) const {
  return std::ranges::all_of(inwards_, [&](Vec3 inward) { return glm::dot(inward, centre - eye_) > -radius_wu; });
}

std::optional<Vec2> Camera::project(Vec3 point, Vec2 screen) const {
  const Vec3 local = glm::conjugate(orientation) * (point - position);
  if (local.x < kNearWu) return std::nullopt;
  return screen / 2.0F - Vec2(local.y, local.z) * (screen.y / 2 / (local.x * tan_half_fov_y));
}

}  // namespace blueline
