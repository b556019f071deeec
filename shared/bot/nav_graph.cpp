#include "shared/bot/nav_graph.hpp"

#include "shared/sim/movement.hpp"

namespace blueline {
namespace {

constexpr float kMaxDropWu = 8;
constexpr Rules kUsualRules;
constexpr float kJumpWu =
    0.85F * kUsualRules.jump_wu_per_s * kUsualRules.jump_wu_per_s / (2 * kUsualRules.gravity_wu_per_s2);

/// Where the feet end after crossing to above or below `to` in `strides`, each lifted by up to `lift_wu`.
std::optional<Vec3> cross(const Solids& solids, Vec3 from, Vec3 to, int strides, float lift_wu) {
  const Shape shape = foot_shape(0);
  const Vec3 stride = flat(to - from) / static_cast<float>(strides);
  Vec3 centre = from + kUp * shape.half_extents_wu.z;
  for (int i = 0; i < strides; ++i) {
    const Vec3 raised = solids.sweep(centre, centre + kUp * lift_wu, shape).end;
    if (solids.sweep(raised, raised + stride, shape).brush != nullptr) return std::nullopt;
    const Trace floor = solids.sweep(raised + stride, raised + stride - kUp * kMaxDropWu, shape);
    if (floor.normal.z < kWalkableNormalZ) return std::nullopt;
    centre = floor.end;
  }
  return centre - kUp * shape.half_extents_wu.z;
}

}  // namespace

NavGraph::NodeId NavGraph::node_at(Vec3 position) {
  const glm::u64vec3 cell(glm::ivec3(glm::round(position / spacing_wu())) + (1 << 15));
  const auto [found, fresh] = by_cell_.try_emplace(cell.x << 32 | cell.y << 16 | cell.z, nodes_.size());
  if (fresh) nodes_.push_back({position});
  return found->second;
}

std::optional<NavGraph::Link> NavGraph::try_link(Vec3 from, Vec3 to) {
  const Solids& solids = map_->solids;
  const auto harms = [&](const Zone& zone) { return zone.damage_per_s > 0 && zone.brush.bounds.contains(to, 0.2F); };
  if (std::ranges::any_of(map_->zones, harms)) return std::nullopt;
  if (kind_ == BodyKind::ship) {
    if (!solids.bounds().contains(to, 2) || solids.sweep(from, to, kShipShape).brush != nullptr) return std::nullopt;
    return Link{node_at(to)};
  }
  if (const std::optional<Vec3> walked = cross(solids, from, to, 3, kUsualRules.step_wu)) return Link{node_at(*walked)};
  if (const std::optional<Vec3> jumped = cross(solids, from, to, 1, kJumpWu)) return Link{node_at(*jumped), true};
  return std::nullopt;
}

std::optional<NavGraph::NodeId> NavGraph::node_near(Vec3 position) {
  const Vec3 nearest = glm::round(position / spacing_wu());
  const Vec3 other_way = glm::sign(position / spacing_wu() - nearest + 1e-4F);
  for (int corner = 0; corner < (kind_ == BodyKind::ship ? 8 : 4); ++corner) {
    const Vec3 cell = nearest + other_way * Vec3(corner & 1, corner >> 1 & 1, corner >> 2);
    if (const std::optional<Link> link = try_link(position, cell * spacing_wu()); link && !link->jump) return link->to;
  }
  return std::nullopt;
}

std::span<const NavGraph::Link> NavGraph::links(NodeId node) {
  static constexpr std::array<Vec3, 8> kOnFoot{
      {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {1, 1, 0}, {1, -1, 0}, {-1, 1, 0}, {-1, -1, 0}}};
  static constexpr std::array<Vec3, 6> kFlying{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
  if (!nodes_[node].explored) {
    const Vec3 from = position(node);
    std::vector<Link> found;
    for (const Vec3 step : kind_ == BodyKind::ship ? std::span<const Vec3>(kFlying) : kOnFoot) {
      if (const std::optional<Link> link = try_link(from, from + step * spacing_wu())) found.push_back(*link);
    }
    nodes_[node] = {from, true, std::move(found)};
  }
  return nodes_[node].links;
}

}  // namespace blueline
