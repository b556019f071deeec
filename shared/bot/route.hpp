#pragma once

#include <queue>

#include "shared/bot/nav_graph.hpp"

namespace blueline {

struct Waypoint {
  Vec3 position{};
  bool jump = false;  ///< to get here
};

/// A search for a way to a goal, spread over frames so that no tick pays for all of it.
/// If the goal cannot be reached, it finds the way to the nearest place that can.
class RouteSearch {
 public:
  RouteSearch(std::shared_ptr<NavGraph> graph, NavGraph::NodeId start, Vec3 goal);

  /// Searches a little more. Gives the route, last waypoint first, once it is done.
  std::optional<std::vector<Waypoint>> advance();

 private:
  struct Visit {
    NavGraph::NodeId from = 0;
    float cost = 0;
    bool jump = false;
    bool closed = false;
  };
  using Candidate = std::pair<float, NavGraph::NodeId>;

  float remaining_wu(NavGraph::NodeId node) const { return glm::distance(graph_->position(node), goal_); }
  std::vector<Waypoint> route() const;

  std::shared_ptr<NavGraph> graph_;
  Vec3 goal_;
  NavGraph::NodeId start_;
  NavGraph::NodeId nearest_;
  std::unordered_map<NavGraph::NodeId, Visit> visits_;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
};

}  // namespace blueline
