#include "client/render/lighting.hpp"

#include "client/render/picture.hpp"

namespace blueline {
namespace {

constexpr int kAmbientRays = 8;
constexpr float kAmbientReachWu = 1.6F;
constexpr float kLiftWu = 0.02F;
constexpr Rgb kSunlight{0.54F, 0.46F, 0.30F};
constexpr Rgb kSkylight{0.68F, 0.72F, 0.84F};

/// Walls differ a little by the way they face, so that corners show even in shade.
Rgb skylight(Vec3 normal) { return kSkylight * (0.93F + 0.06F * normal.z + 0.08F * normal.x); }
Rgb sunlight(Vec3 normal) { return kSunlight * std::sqrt(std::max(0.0F, glm::dot(normal, kToSun))) * 0.9F; }

}  // namespace

Rgb unshaded_light(Vec3 normal) { return skylight(normal) + sunlight(normal) * 0.7F; }

FaceLighting::FaceLighting(const Map& map, const Face& face) : solids_(map.solids), normal_(face.normal) {
  Bounds bounds;
  for (const Vec3 corner : face.corners) bounds.add(corner);
  std::ranges::copy_if(map.lights, std::back_inserter(lamps_), [&](const Light& lamp) {
    return glm::dot(lamp.position - face.corners[0], normal_) > 0 && bounds.contains(lamp.position, lamp.reach_wu);
  });
}

bool FaceLighting::sunlit(Vec3 point, Vec3 normal) const {
  if (glm::dot(normal, kToSun) <= 0) return false;
  const Trace to_sun = solids_.ray(point, point + kToSun * glm::distance(solids_.bounds().low, solids_.bounds().high));
  return to_sun.brush == nullptr || to_sun.brush->substance == Substance::sky;
}

Rgb FaceLighting::bounced(const Trace& trace) {
  const Face& face = *std::ranges::max_element(trace.brush->faces, {},
                                               [&](const Face& f) { return glm::dot(f.normal, trace.normal); });
  auto known = neighbours_.find(&face);
  if (known == neighbours_.end()) known = neighbours_.emplace(&face, material_called(face.material)).first;
  const auto [colour, glows] = known->second;
  if (glows) return colour * 1.2F;
  const bool sunny = sunlit(trace.end + trace.normal * kLiftWu, trace.normal);
  return colour * (skylight(trace.normal) * 0.35F + sunlight(trace.normal) * (sunny ? 0.75F : 0.0F));
}

Rgb FaceLighting::ambient(Vec3 point) {
  const Vec3 u = left_of(normal_);
  const Vec3 v = glm::cross(normal_, u);
  const float first_angle = random_.uniform(0, 2 * kPi);
  Rgb sum{};
  for (int ray = 0; ray < kAmbientRays; ++ray) {
    const float angle = first_angle + 2 * kPi * static_cast<float>(ray) / kAmbientRays;
    const Vec3 direction = (u * std::cos(angle) + v * std::sin(angle)) * 0.8F + normal_ * 0.6F;
    const Trace trace = solids_.ray(point, point + direction * kAmbientReachWu);
    const bool blocked = trace.brush != nullptr && trace.brush->substance == Substance::solid;
    sum += blocked ? glm::mix(bounced(trace), skylight(normal_), trace.fraction) : skylight(normal_);
  }
  return sum / float{kAmbientRays};
}

std::optional<Rgb> FaceLighting::at(Vec3 on_face) {
  const Vec3 point = on_face + normal_ * kLiftWu;
  if (solids_.ray(point, point + normal_ * 0.01F).fraction == 0) return std::nullopt;
  Rgb lamplight{};
  for (const Light& lamp : lamps_) {
    const float nearness = 1 - glm::distance(point, lamp.position) / lamp.reach_wu;
    if (nearness > 0 && solids_.clear_line(point, lamp.position))
      lamplight += lamp.colour * nearness * (0.5F + 0.5F * glm::dot(normal_, unit(lamp.position - point)));
  }
  return ambient(point) + (sunlit(point, normal_) ? sunlight(normal_) : Rgb(0)) + 0.9F * lamplight / (1.0F + lamplight);
}

}  // namespace blueline
