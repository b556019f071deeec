#include "client/render/light_map.hpp"

#include "shared/core/random.hpp"
#include "shared/map/substance.hpp"

namespace blueline {
namespace {

constexpr float kFinestTexelWu = 0.125F;
constexpr float kTexelBudget = 400'000;
constexpr int kMaxChartTexels = 1024;
constexpr int kOcclusionRays = 6;
constexpr float kOcclusionWu = 1.2F;
constexpr Rgb kSunlight{0.62F, 0.56F, 0.45F};
constexpr Rgb kSkylight{0.56F, 0.61F, 0.70F};

/// Blueline's own materials have chosen colours; any other gets a muted one from its name.
Rgb colour_of(std::string_view material) {
  static const std::map<std::string_view, Rgb> known{
      {"floor", {0.56, 0.58, 0.60}},  {"wall", {0.80, 0.80, 0.78}},         {"deck", {0.46, 0.51, 0.58}},
      {"trim", {0.24, 0.28, 0.35}},   {"crate", {0.66, 0.58, 0.44}},        {"rock", {0.52, 0.48, 0.46}},
      {"target", {2.1, 1.95, 1.7}},   {"orange", {0.86, 0.56, 0.28}},       {"teal", {0.22, 0.62, 0.62}},
      {"yellow", {0.88, 0.76, 0.32}}, {"violet", {0.55, 0.46, 0.72}},       {"green", {0.42, 0.64, 0.42}},
      {"red", {0.70, 0.38, 0.36}},    {"floor_orange", {0.66, 0.56, 0.46}}, {"floor_teal", {0.44, 0.60, 0.60}}};
  if (const auto found = known.find(material); found != known.end()) return found->second;
  for (const auto& [word, colour] :
       {std::pair("lava", Rgb(2, 0.6, 0.1)), std::pair("slime", Rgb(0.4, 0.9, 0.1)),
        std::pair("water", Rgb(0.15, 0.4, 0.7)), std::pair("teleport", Rgb(0.5, 0.2, 1.6))}) {
    if (material.find(word) != std::string_view::npos) return colour;
  }
  const Digest digest = digest_of(material);
  return Rgb(0.45F + static_cast<float>(digest[0]) / 1400) + Rgb(digest[1], digest[2], digest[3]) / 2600.0F;
}

std::vector<const Face*> drawn_faces(const Map& map) {
  std::vector<const Face*> faces;
  for (const std::span<const Brush> brushes : {map.solids.brushes(), std::span<const Brush>(map.scenery)}) {
    for (const Brush& brush : brushes) {
      for (const Face& face : brush.faces) {
        if (brush.substance != Substance::clip && brush.substance != Substance::sky && is_drawn(face.material))
          faces.push_back(&face);
      }
    }
  }
  return faces;
}

/// Walls differ a little by the way they face, so that corners show even in shade.
Rgb skylight(Vec3 normal) { return kSkylight * (0.9F + 0.12F * normal.z + 0.07F * normal.x); }
Rgb sunlight(Vec3 normal) { return kSunlight * std::max(0.0F, glm::dot(normal, kToSun)); }

LightMap::Texel to_texel(Rgb colour) { return {glm::clamp(colour, 0.0F, 1.0F) * 255.0F, 255}; }

/// The share of the sky that nearby surfaces leave open.
float openness(const Solids& solids, const LightMap::Chart& chart, Vec3 point, Random& random) {
  float open = 0;
  const float first_angle = random.uniform(0, 2 * kPi);
  for (int ray = 0; ray < kOcclusionRays; ++ray) {
    const float angle = first_angle + 2 * kPi * static_cast<float>(ray) / kOcclusionRays;
    const Vec3 direction = (chart.u * std::cos(angle) + chart.v * std::sin(angle)) * 0.8F + chart.face->normal * 0.6F;
    const Trace trace = solids.ray(point, point + direction * kOcclusionWu);
    open += trace.brush != nullptr && trace.brush->substance == Substance::solid ? trace.fraction : 1;
  }
  return open / kOcclusionRays;
}

/// The mean of the lit samples round a texel. Those buried in a brush are negative and left out, or shade would leak
/// from under walls.
Rgb smoothed(const std::vector<Rgb>& light, glm::ivec2 size, int x, int y) {
  Rgb sum = kSkylight * 0.005F;
  float weights = 0.01F;
  for (int j = std::max(0, y - 1); j <= std::min(size.y - 1, y + 1); ++j) {
    for (int i = std::max(0, x - 1); i <= std::min(size.x - 1, x + 1); ++i) {
      const float weight = light[j * size.x + i].r < 0 ? 0 : (i == x ? 2.0F : 1.0F) * (j == y ? 2.0F : 1.0F);
      sum += light[j * size.x + i] * weight;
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
    const Texel texel = to_texel(colour_of(chart.face->material) *
                                 (skylight(chart.face->normal) + sunlight(chart.face->normal) * 0.7F));
    for (int y = 0; y < chart.size.y; ++y)
      std::fill_n(&image[(chart.corner.y + y) * size_.x + chart.corner.x], chart.size.x, texel);
  }
  return image;
}

std::vector<Rgb> LightMap::light_on(const Chart& chart, const std::stop_token& stop) const {
  const Solids& solids = map_->solids;
  const Vec3 normal = chart.face->normal;
  const float to_sky_wu = glm::distance(solids.bounds().low, solids.bounds().high);
  std::vector<Light> lamps;
  std::ranges::copy_if(map_->lights, std::back_inserter(lamps), [&](const Light& lamp) {
    const float height_wu = glm::dot(lamp.position - chart.origin, normal);
    return height_wu > 0 && height_wu < lamp.reach_wu;
  });

  Random random(0);
  std::vector<Rgb> light(static_cast<std::size_t>(chart.size.x) * chart.size.y, Rgb(-1));
  for (int i = 0; i < std::ssize(light) && !stop.stop_requested(); ++i) {
    const Vec2 on_chart = Vec2(glm::ivec2(i % chart.size.x, i / chart.size.x)) * texel_wu_;
    const Vec3 point = chart.origin + chart.u * on_chart.x + chart.v * on_chart.y + normal * 0.02F;
    if (solids.ray(point, point + normal * 0.01F).fraction == 0) continue;
    light[i] = skylight(normal) * glm::mix(0.35F, 1.0F, openness(solids, chart, point, random));
    if (glm::dot(normal, kToSun) > 0) {
      const Trace to_sun = solids.ray(point, point + kToSun * to_sky_wu);
      if (to_sun.brush == nullptr || to_sun.brush->substance == Substance::sky) light[i] += sunlight(normal);
    }
    Rgb lamplight{};
    for (const Light& lamp : lamps) {
      const float nearness = 1 - glm::distance(point, lamp.position) / lamp.reach_wu;
      if (nearness > 0 && solids.clear_line(point, lamp.position))
        lamplight += lamp.colour * nearness * (0.5F + 0.5F * glm::dot(normal, unit(lamp.position - point)));
    }
    light[i] += 1.1F * lamplight / (1.0F + lamplight);
  }
  return light;
}

std::vector<LightMap::Texel> LightMap::bake(const std::stop_token& stop) const {
  std::vector<Texel> image(static_cast<std::size_t>(size_.x) * size_.y);
  for (const Chart& chart : charts_) {
    if (stop.stop_requested()) break;
    const std::vector<Rgb> light = light_on(chart, stop);
    const Rgb colour = colour_of(chart.face->material);
    for (int y = 0; y < chart.size.y; ++y) {
      for (int x = 0; x < chart.size.x; ++x)
        image[(chart.corner.y + y) * size_.x + chart.corner.x + x] =
            to_texel(colour * smoothed(light, chart.size, x, y));
    }
  }
  return image;
}

}  // namespace blueline
