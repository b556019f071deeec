#pragma once

#include <future>
#include <thread>

#include "client/render/gl.hpp"
#include "client/render/light_map.hpp"

namespace blueline {

/// A map on the graphics card. It can be drawn at once; its shadows are baked in the background and appear when done.
class WorldMesh {
 public:
  explicit WorldMesh(MapPtr map);

  WorldMesh(const WorldMesh&) = delete;
  WorldMesh& operator=(const WorldMesh&) = delete;
  ~WorldMesh();

  /// Draws the faces that are in view, the nearest first, so that few hidden pixels are shaded.
  void draw(const Frustum& frustum);

 private:
  struct DrawnFace {
    Vec3 middle{};
    float radius_wu = 0;
    Vec3 normal{};
    GLuint first_vertex = 0;
    GLuint vertices = 0;
  };

  void upload_light(const std::vector<LightMap::Texel>& image) const;

  LightMap light_map_;
  GLuint vertex_array_;
  GLuint buffer_;
  GLuint index_buffer_ = 0;
  GLuint texture_ = 0;
  std::vector<DrawnFace> faces_;
  std::future<std::vector<LightMap::Texel>> baked_;
  std::jthread baker_;
};

}  // namespace blueline
