#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "shared/sim/body.hpp"

namespace blueline {

/// Where one kind of body can go in a map: a grid that is explored, with the game's own collision, only as far as
/// searches need it. So any map works at once, and bots that share a graph share what it has found.
class NavGraph {
 public:
  using NodeId = std::uint32_t;
  struct Link {
    NodeId to = 0;
    bool jump = false;
  };

  NavGraph(MapPtr map, BodyKind kind) : map_(std::move(map)), kind_(kind) {}

  /// A node that a body at `position` can reach directly.
  std::optional<NodeId> node_near(Vec3 position);
  Vec3 position(NodeId node) const { return nodes_[node].position; }
  bool explored(NodeId node) const { return nodes_[node].explored; }
  /// Valid until the next call.
  std::span<const Link> links(NodeId node);

 private:
  struct Node {
    Vec3 position{};
    bool explored = false;
    std::vector<Link> links;
  };

  float spacing_wu() const { return kind_ == BodyKind::ship ? 0.75F : 0.5F; }
  std::optional<Link> try_link(Vec3 from, Vec3 to);
  NodeId node_at(Vec3 position);

  MapPtr map_;
  BodyKind kind_;
  std::vector<Node> nodes_;
  std::unordered_map<std::uint64_t, NodeId> by_cell_;
};

/// The graphs of the map that is being played.
class Atlas {
 public:
  std::shared_ptr<NavGraph> of(const MapPtr& map, BodyKind kind) {
    if (std::exchange(map_, map) != map)
      graphs_ = {std::make_shared<NavGraph>(map, BodyKind::foot), std::make_shared<NavGraph>(map, BodyKind::ship)};
    return graphs_[static_cast<std::size_t>(kind)];
  }

 private:
  MapPtr map_;
  std::array<std::shared_ptr<NavGraph>, 2> graphs_;
};

}  // namespace blueline
