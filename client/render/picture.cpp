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

std::optional<Vec2> Camera::project(Vec3 point, Vec2 screen) const {
  const Vec3 local = glm::conjugate(orientation) * (point - position);
  if (local.x < kNearWu) return std::nullopt;
  return screen / 2.0F - Vec2(local.y, local.z) * (screen.y / 2 / (local.x * tan_half_fov_y));
}

}  // namespace blueline
