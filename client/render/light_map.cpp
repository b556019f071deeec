#include "client/render/light_map.hpp"

#include "client/render/lighting.hpp"
#include "shared/map/substance.hpp"

namespace blueline {
namespace {

constexpr float kFinestTexelWu = 0.125F;
constexpr float kTexelBudget = 400'000;
constexpr int kMaxChartTexels = 1024;
/// Whether the face lies against or within one solid brush, where nobody can see it.
bool is_buried(const Face& face, const Solids& solids) {
  constexpr float kLiftWu = 0.004F;
  const Vec3 middle = face.middle();
  const Trace trace = solids.ray(middle + face.normal * kLiftWu, middle + face.normal * (2 * kLiftWu));
  if (trace.fraction > 0 || trace.brush->substance != Substance::solid) return false;
  const auto drawn = [](const Face& other) { return is_drawn(other.material); };
  const auto covered = [&](Vec3 corner) { return touches(*trace.brush, corner, {.radius_wu = kLiftWu / 4}); };
  return std::ranges::all_of(face.corners, covered) && std::ranges::all_of(trace.brush->faces, drawn);
}

std::vector<const Face*> drawn_faces(const Map& map) {
  std::vector<const Face*> faces;
  for (const std::span<const Brush> brushes : {map.solids.brushes(), std::span<const Brush>(map.scenery)}) {
    for (const Brush& brush : brushes) {
      for (const Face& face : brush.faces) {
        if (brush.substance != Substance::clip && brush.substance != Substance::sky && is_drawn(face.material) &&
            !is_buried(face, map.solids))
          faces.push_back(&face);
      }
    }
  }
  return faces;
}

LightMap::Texel to_texel(Rgb colour) { return {glm::clamp(colour, 0.0F, 1.0F) * 255.0F, 255}; }

/// The mean of the lit samples round a texel. Those buried in a brush are left out, or shade would leak from under
/// walls.
Rgb smoothed(const std::vector<std::optional<Rgb>>& light, glm::ivec2 size, int x, int y) {
  Rgb sum(0.003F);
  float weights = 0.01F;
  for (int j = std::max(0, y - 1); j <= std::min(size.y - 1, y + 1); ++j) {
    for (int i = std::max(0, x - 1); i <= std::min(size.x - 1, x + 1); ++i) {
      const std::optional<Rgb>& sample = light[j * size.x + i];
      if (!sample) continue;
      const float weight = (i == x ? 2.0F : 1.0F) * (j == y ? 2.0F : 1.0F);
      sum += *sample * weight;
      weights += weight;
    }
  }
  return sum / weights;
}

}  // namespace

LightMap::LightMap(MapPtr map) : map_(std::move(map)), texel_wu_(kFinestTexelWu) {
  std::vector<Vec2> extents_wu;
  float area = 0;
  for (const Face* drawn : drawn_faces(*map_)) {
    const Face& face = *drawn;
    const Vec3 u = left_of(face.normal);
    const Vec3 v = glm::cross(face.normal, u);
    Bounds box;
    for (const Vec3 corner : face.corners)
      box.add({glm::dot(corner, u), glm::dot(corner, v), glm::dot(corner, face.normal)});
    charts_.push_back({&face, u * box.low.x + v * box.low.y + face.normal * box.high.z, u, v});
    const Vec2 extent = extents_wu.emplace_back(box.high - box.low);
    area += extent.x * extent.y;
    texel_wu_ = std::max(texel_wu_, std::max(extent.x, extent.y) / (kMaxChartTexels - 2));
  }
  texel_wu_ = std::max(texel_wu_, std::sqrt(area / kTexelBudget));
  // Slivers take far more texels than their area says.
  for (float texels = 0;; texels = 0, texel_wu_ *= 1.5F) {
    for (std::size_t i = 0; i < charts_.size(); ++i) {
      charts_[i].size = glm::ivec2(glm::ceil(extents_wu[i] / texel_wu_ - 0.01F)) + 1;
      texels += static_cast<float>(charts_[i].size.x * charts_[i].size.y);
    }
    if (texels < 5 * kTexelBudget) break;
  }
  lay_out();
}

// In shelves, the tallest charts first.
void LightMap::lay_out() {
  std::ranges::stable_sort(charts_, std::greater{}, [](const Chart& chart) { return chart.size.y; });
  size_ = {charts_.size() < 20'000 ? kMaxChartTexels : 4 * kMaxChartTexels, 1};
  glm::ivec2 next{};
  for (Chart& chart : charts_) {
    if (next.x + chart.size.x > size_.x) next = {0, size_.y};
    chart.corner = next;
    next.x += chart.size.x;
    size_.y = std::max(size_.y, next.y + chart.size.y);
  }
}

Vec2 LightMap::coordinates(const Chart& chart, Vec3 point) const {
  const Vec2 texels =
      Vec2(glm::dot(point - chart.origin, chart.u), glm::dot(point - chart.origin, chart.v)) / texel_wu_;
  return (Vec2(chart.corner) + 0.5F + texels) / Vec2(size_);
}

std::vector<LightMap::Texel> LightMap::sketch() const {
  std::vector<Texel> image(static_cast<std::size_t>(size_.x) * size_.y);
  for (const Chart& chart : charts_) {
    const auto [colour, glows] = material_called(chart.face->material);
    const Texel texel = to_texel(glows ? colour : colour * unshaded_light(chart.face->normal));
    for (int y = 0; y < chart.size.y; ++y)
      std::fill_n(&image[(chart.corner.y + y) * size_.x + chart.corner.x], chart.size.x, texel);
  }
  return image;
}

std::vector<std::optional<Rgb>> LightMap::light_on(const Chart& chart, const std::stop_token& stop) const {
  FaceLighting lighting(*map_, *chart.face);
  std::vector<std::optional<Rgb>> light(static_cast<std::size_t>(chart.size.x) * chart.size.y);
  for (int i = 0; i < std::ssize(light) && !stop.stop_requested(); ++i) {
    const Vec2 on_chart = Vec2(glm::ivec2(i % chart.size.x, i / chart.size.x)) * texel_wu_;
    light[i] = lighting.at(chart.origin + chart.u * on_chart.x + chart.v * on_chart.y);
  }
  return light;
}

std::vector<LightMap::Texel> LightMap::bake(const std::stop_token& stop) const {
  std::vector<Texel> image = sketch();
  for (const Chart& chart : charts_) {
    const auto [colour, glows] = material_called(chart.face->material);
    if (stop.stop_requested() || glows) continue;
    const std::vector<std::optional<Rgb>> light = light_on(chart, stop);
    for (int y = 0; y < chart.size.y; ++y) {
      for (int x = 0; x < chart.size.x; ++x)
        image[(chart.corner.y + y) * size_.x + chart.corner.x + x] =
            to_texel(colour * smoothed(light, chart.size, x, y));
    }
  }
  return image;
}

}  // namespace blueline
