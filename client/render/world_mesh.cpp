#include "client/render/world_mesh.hpp"

#include <ranges>

namespace blueline {
namespace {

struct Vertex {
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
  // Small faces come first: they stand in front of large ones, whose hidden pixels are then not shaded.
  std::vector<Vertex> vertices;
  for (const LightMap::Chart& chart : light_map_.charts() | std::views::reverse) {
    const std::vector<Vec3>& corners = chart.face->corners;
    for (std::size_t i = 2; i < corners.size(); ++i) {
      for (const Vec3 corner : {corners[0], corners[i - 1], corners[i]})
        vertices.push_back({corner, light_map_.coordinates(chart, corner), on_grid(corner, chart.face->normal)});
    }
  }
  upload(buffer_, vertices, GL_STATIC_DRAW);
  vertices_ = static_cast<GLsizei>(vertices.size());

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
  glDeleteVertexArrays(1, &vertex_array_);
}

void WorldMesh::upload_light(const std::vector<LightMap::Texel>& image) const {
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, light_map_.size().x, light_map_.size().y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.data());
}

void WorldMesh::draw() {
  if (baked_.valid() && baked_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    upload_light(baked_.get());
  glBindTexture(GL_TEXTURE_2D, texture_);
  glBindVertexArray(vertex_array_);
  glDrawArrays(GL_TRIANGLES, 0, vertices_);
}

}  // namespace blueline
