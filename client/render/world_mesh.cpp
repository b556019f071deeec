#include "client/render/world_mesh.hpp"

#include <ranges>

namespace blueline {
namespace {

struct WorldVertex {
  Vec3 position;
  Vec2 in_light_map;
  Vec2 on_grid;
};

/// The two world axes that lie most nearly in the face.
Vec2 on_grid(Vec3 point, Vec3 normal) {
  const Vec3 size = glm::abs(normal);
  if (size.z >= size.x && size.z >= size.y) return {point.x, point.y};
  return {size.x > size.y ? point.y : point.x, point.z};
}

}  // namespace

WorldMesh::WorldMesh(MapPtr map)
    : light_map_(std::move(map)), vertex_array_(new_vertex_array()), buffer_(new_buffer(0, {3, 4})) {
  std::vector<WorldVertex> vertices;
  for (const LightMap::Chart& chart : light_map_.charts()) {
    const Face& face = *chart.face;
    DrawnFace& drawn = faces_.emplace_back(DrawnFace{
        face.middle(), 0, face.normal, static_cast<GLuint>(vertices.size()), static_cast<GLuint>(face.corners.size())});
    for (const Vec3 corner : face.corners) {
      vertices.push_back({corner, light_map_.coordinates(chart, corner), on_grid(corner, face.normal)});
      drawn.radius_wu = std::max(drawn.radius_wu, glm::distance(corner, drawn.middle));
    }
  }
  upload(buffer_, vertices, GL_STATIC_DRAW);
  glGenBuffers(1, &index_buffer_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_);

  glGenTextures(1, &texture_);
  upload_light(light_map_.sketch());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);

  std::packaged_task bake([this](const std::stop_token& stop) { return light_map_.bake(stop); });
  baked_ = bake.get_future();
  baker_ = std::jthread(std::move(bake));
}

WorldMesh::~WorldMesh() {
  glDeleteTextures(1, &texture_);
  glDeleteBuffers(1, &buffer_);
  glDeleteBuffers(1, &index_buffer_);
  glDeleteVertexArrays(1, &vertex_array_);
}

void WorldMesh::upload_light(const std::vector<LightMap::Texel>& image) const {
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, light_map_.size().x, light_map_.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.data());
}

void WorldMesh::draw(const Frustum& frustum) {
  if (baked_.valid() && baked_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    upload_light(baked_.get());
  // A large face, such as a floor, lies behind much that is further from the eye than its middle is.
  std::vector<std::pair<float, const DrawnFace*>> shown;
  for (const DrawnFace& face : faces_) {
    const Vec3 to_eye = frustum.eye() - face.middle;
    if (glm::dot(to_eye, face.normal) > 0 && frustum.may_show(face.middle, face.radius_wu))
      shown.emplace_back(glm::length(to_eye) + face.radius_wu, &face);
  }
  std::ranges::sort(shown);
  std::vector<GLuint> indices;
  for (const auto& [distance_wu, face] : shown) {
    for (GLuint corner = face->first_vertex + 2; corner < face->first_vertex + face->vertices; ++corner)
      indices.insert(indices.end(), {face->first_vertex, corner - 1, corner});
  }
  glBindTexture(GL_TEXTURE_2D, texture_);
  glBindVertexArray(vertex_array_);
  upload(index_buffer_, indices, GL_STREAM_DRAW);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT, nullptr);
}

}  // namespace blueline
