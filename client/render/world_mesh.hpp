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

  void draw();

 private:
  void upload_light(const std::vector<LightMap::Texel>& image) const;

  LightMap light_map_;
  GLuint vertex_array_;
  GLuint buffer_;
  GLuint texture_ = 0;
  GLsizei vertices_ = 0;
  std::future<std::vector<LightMap::Texel>> baked_;
  std::jthread baker_;
};

}  // namespace blueline
