#pragma once

#include <stop_token>

#include "client/render/picture.hpp"
#include "shared/map/map.hpp"

namespace blueline {

/// One image that holds the lit colour of every drawn face of a map.
class LightMap {
 public:
  using Texel = glm::u8vec4;

  /// A face's rectangle of the image.
  struct Chart {
    const Face* face = nullptr;
    Vec3 origin{};  ///< of the first texel's centre
    Vec3 u{};       ///< unit vectors along the rows and the columns
    Vec3 v{};
    glm::ivec2 corner{};
    glm::ivec2 size{};
  };

  /// Lays the faces out, as finely as a fixed budget of texels allows.
  explicit LightMap(MapPtr map);

  std::span<const Chart> charts() const { return charts_; }
  glm::ivec2 size() const { return size_; }
  Vec2 coordinates(const Chart& chart, Vec3 point) const;

  /// The image without shadows, which takes no time.
  std::vector<Texel> sketch() const;
  /// The image with all its light and shade. It is unfinished if stopped.
  std::vector<Texel> bake(const std::stop_token& stop) const;

 private:
  void lay_out();
  std::vector<std::optional<Rgb>> light_on(const Chart& chart, const std::stop_token& stop) const;

  MapPtr map_;
  float texel_wu_;
  std::vector<Chart> charts_;
  glm::ivec2 size_{};
};

}  // namespace blueline
