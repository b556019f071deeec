#include "client/render/renderer.hpp"

namespace blueline {
namespace {

struct SoftVertex {
  Vec3 position;
  Vec2 from_middle;
  Rgba colour;
};

void add_quad(std::vector<SoftVertex>& vertices, const std::array<SoftVertex, 4>& corners) {
  for (const int corner : {0, 1, 2, 0, 2, 3}) vertices.push_back(corners[corner]);
}

void add_disc(std::vector<SoftVertex>& vertices, Vec3 centre, Vec3 normal, float radius_wu, Rgba colour) {
  const Vec3 u = left_of(normal) * radius_wu;
  const Vec3 v = glm::cross(normal, u);
  add_quad(vertices, {{{centre - u - v, {-1, -1}, colour},
                       {centre + u - v, {1, -1}, colour},
                       {centre + u + v, {1, 1}, colour},
                       {centre - u + v, {-1, 1}, colour}}});
}

}  // namespace

Renderer::Renderer() : soft_array_(new_vertex_array()), soft_buffer_(new_buffer(0, {3, 2, 4})) {}

void Renderer::draw_soft(const Picture& picture, float pixel_angle) const {
  const Vec3 eye = picture.camera.position;
  // Nothing gets thinner than about two pixels, so that a far tracer or mark can still be seen.
  const auto radius_at = [&](Vec3 point, float radius_wu) {
    return std::max(radius_wu, 1.2F * pixel_angle * glm::distance(eye, point));
  };
  std::vector<SoftVertex> vertices;
  for (const Decal& decal : picture.decals) {
    const float lift_wu = 0.003F + 0.0006F * glm::distance(eye, decal.position);
    add_disc(vertices, decal.position + decal.normal * lift_wu, decal.normal,
             radius_at(decal.position, decal.radius_wu), decal.colour);
  }
  for (const auto& [from, to, radius_wu, colour] : picture.streaks) {
    if (from == to) {
      add_disc(vertices, from, unit(eye - from), radius_at(from, radius_wu), colour);
      continue;
    }
    const Vec3 side = unit(glm::cross(to - from, eye - from));
    const Vec3 at_from = side * radius_at(from, radius_wu);
    const Vec3 at_to = side * radius_at(to, radius_wu);
    add_quad(vertices, {{{from - at_from, {0, -1}, colour},
                         {to - at_to, {0, -1}, colour},
                         {to + at_to, {0, 1}, colour},
                         {from + at_from, {0, 1}, colour}}});
  }
  glBindVertexArray(soft_array_);
  upload(soft_buffer_, vertices, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

void Renderer::draw_blank(glm::ivec2 pixels) const {
  glViewport(0, 0, pixels.x, pixels.y);
  glClearColor(palette::kPanel.r, palette::kPanel.g, palette::kPanel.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Result<> Renderer::draw(const MapPtr& map, const Picture& picture, glm::ivec2 pixels, bool antialiased) {
  if (std::exchange(map_, map) != map) world_.emplace(map);
  if (multisampling_ && (!antialiased || multisampling_->pixels() != pixels)) multisampling_.reset();
  Result<> works = antialiased && !multisampling_ ? multisampling_.emplace(pixels).check() : Result<>{};
  if (!works) multisampling_.reset();
  if (multisampling_) multisampling_->begin();
  draw_scene(picture, pixels);
  if (multisampling_) multisampling_->resolve();
  return works;
}

void Renderer::draw_scene(const Picture& picture, glm::ivec2 pixels) {
  const Camera& camera = picture.camera;
  const Frustum frustum(camera, pixels);
  const glm::mat4 view_projection = camera.view_projection(static_cast<float>(pixels.x) / static_cast<float>(pixels.y));
  const auto use = [&](const Shader& shader) {
    shader.use();
    shader.set("view_projection", view_projection);
    shader.set("eye", camera.position);
    shader.set("to_sun", kToSun);
    shader.set("horizon", kHorizon);
  };

  draw_blank(pixels);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  glDepthFunc(GL_LESS);

  // What is held is squeezed into the nearest depths, where no wall can cut it.
  constexpr double kHeldDepth = 0.05;
  use(piece_shader_);
  glDepthRange(0, kHeldDepth);
  pieces_.draw(picture.held, frustum);
  glDepthRange(kHeldDepth, 1);
  pieces_.draw(picture.pieces, frustum);
  use(world_shader_);
  world_->draw(frustum);
  glDisable(GL_CULL_FACE);
  use(sky_shader_);
  sky_.draw();

  glDepthMask(GL_FALSE);
  glEnable(GL_CULL_FACE);

  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  use(piece_shader_);
  pieces_.draw(picture.ghosts, frustum);
  glDisable(GL_CULL_FACE);
  use(soft_shader_);
  draw_soft(picture, frustum.pixel_wu());
  glDepthMask(GL_TRUE);
}

}  // namespace blueline
