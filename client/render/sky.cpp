#include "client/render/sky.hpp"

#include "client/render/picture.hpp"
#include "shared/core/random.hpp"

namespace blueline {
namespace {

constexpr Rgb kZenith{0.10F, 0.33F, 0.78F};
constexpr Rgb kSunGlow{1.0F, 0.96F, 0.84F};

/// Nearest first, which is also the order of drawing, so that no pixel is coloured twice.
enum Layer { kNearRange, kFarRange, kCloud, kSun, kDome };

struct SkyVertex {
  Vec3 direction;
  float layer;
  Rgb colour;
};
using Mesh = std::vector<SkyVertex>;

Vec3 towards(float yaw_deg, float pitch_deg) { return upright({yaw_deg, pitch_deg}) * kForward; }

Rgb air(Vec3 direction) {
  const float height = std::abs(direction.z);
  const float glow = std::pow(std::max(0.0F, glm::dot(direction, kToSun)), 8.0F);
  return glm::mix(glm::mix(kHorizon, kZenith, 1 - std::pow(1 - height, 2.4F)), kSunGlow, 0.55F * glow);
}

/// Peaks, each with a face to either side of a ridge, that fade into the haze at their feet.
void add_range(Mesh& mesh, Layer layer, int peaks, float height_deg, Rgb rock, Random& random) {
  const auto depth = static_cast<float>(layer);
  const float step_deg = 360.0F / static_cast<float>(peaks);
  std::vector<float> passes_deg(peaks);
  for (float& pass_deg : passes_deg) pass_deg = height_deg * random.uniform(0.25F, 0.5F);
  for (int peak = 0; peak < peaks; ++peak) {
    const float yaw_deg = step_deg * static_cast<float>(peak);
    const float top_deg = yaw_deg + step_deg * random.uniform(0.35F, 0.65F);
    const Vec3 top = towards(top_deg, height_deg * random.uniform(0.6F, 1));
    const Vec3 ridge_foot = towards(top_deg + step_deg * random.uniform(-0.3F, 0.3F), -1);
    for (const int side : {0, 1}) {
      const float edge_deg = yaw_deg + step_deg * static_cast<float>(side);
      const Vec3 facing = unit(left_of(top) * (side == 0 ? -1.0F : 1.0F) - flat(top) * 0.5F);
      const Rgb colour = glm::mix(rock, kSunGlow, 0.14F + 0.2F * glm::dot(facing, kToSun));
      const SkyVertex pass{towards(edge_deg, passes_deg[(peak + side) % peaks]), depth,
                           glm::mix(kHorizon, rock, 0.65F)};
      const SkyVertex foot{ridge_foot, depth, glm::mix(kHorizon, rock, 0.25F)};
      mesh.insert(mesh.end(),
                  {{top, depth, colour}, pass, foot, pass, {towards(edge_deg, -1), depth, foot.colour}, foot});
    }
  }
}

/// Half discs on a level base.
void add_cloud(Mesh& mesh, Vec2 bearing, float size_deg, Random& random) {
  constexpr int kSegments = 8;
  const auto at = [&](Vec2 offset_deg) {
    const Vec3 direction = upright(bearing) * towards(offset_deg.x, offset_deg.y);
    return SkyVertex{direction, kCloud, glm::mix(air(direction), Rgb(1), 0.55F + 0.45F * offset_deg.y / size_deg)};
  };
  for (int puff = -2; puff <= 2; ++puff) {
    const Vec2 middle{size_deg * 0.95F * static_cast<float>(puff), 0};
    const float radius_deg = size_deg * random.uniform(0.7F, 1) * (1 - 0.24F * static_cast<float>(std::abs(puff)));
    const auto rim = [&](int segment) {
      const float angle = kPi * static_cast<float>(segment) / kSegments;
      return at(middle + Vec2(1.5F * std::cos(angle), std::sin(angle)) * radius_deg);
    };
    for (int segment = 0; segment < kSegments; ++segment)
      mesh.insert(mesh.end(), {at(middle), rim(segment), rim(segment + 1)});
  }
}

void add_sun(Mesh& mesh) {
  constexpr int kSegments = 20;
  const auto rim = [](int segment) {
    const Quat spin = glm::angleAxis(2 * kPi * static_cast<float>(segment) / kSegments, kToSun);
    return SkyVertex{kToSun + spin * left_of(kToSun) * 0.045F, kSun, kSunGlow};
  };
  for (int segment = 0; segment < kSegments; ++segment)
    mesh.insert(mesh.end(), {{kToSun, kSun, Rgb(1)}, rim(segment), rim(segment + 1)});
}

void add_dome(Mesh& mesh) {
  constexpr int kDomeSides = 24;
  constexpr std::array kPitchesDeg{-90.0F, -20.0F, 0.0F, 8.0F, 17.0F, 27.0F, 38.0F, 50.0F, 66.0F, 90.0F};
  for (std::size_t ring = 1; ring < kPitchesDeg.size(); ++ring) {
    for (int side = 0; side < kDomeSides; ++side) {
      for (const auto& [across, up] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
        const Vec3 direction =
            towards(360.0F * static_cast<float>((side + across) % kDomeSides) / kDomeSides, kPitchesDeg[ring - 1 + up]);
        mesh.push_back({direction, kDome, air(direction)});
      }
    }
  }
}

}  // namespace

Sky::Sky() : vertex_array_(new_vertex_array()) {
  constexpr int kClouds = 13;
  Random random(3);
  Mesh mesh;
  add_range(mesh, kNearRange, 17, 13, {0.16F, 0.30F, 0.58F}, random);
  add_range(mesh, kFarRange, 11, 19, {0.36F, 0.52F, 0.84F}, random);
  for (int cloud = 0; cloud < kClouds; ++cloud) {
    const float yaw_deg = 360 * (static_cast<float>(cloud) + random.uniform(0, 0.5F)) / kClouds;
    const float pitch_deg = random.uniform(13, 32);
    add_cloud(mesh, {yaw_deg, pitch_deg}, random.uniform(1.6F, 3.2F), random);
  }
  add_sun(mesh);
  add_dome(mesh);
  upload(new_buffer(0, {4, 3}), mesh, GL_STATIC_DRAW);
  vertices_ = static_cast<GLsizei>(mesh.size());
}

void Sky::draw() const {
  glBindVertexArray(vertex_array_);
  glDrawArrays(GL_TRIANGLES, 0, vertices_);
}

}  // namespace blueline
