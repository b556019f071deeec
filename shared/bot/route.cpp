#include "shared/bot/route.hpp"

namespace blueline {
namespace {

constexpr int kWorkPerFrame = 48;
constexpr int kWorkToExplore = 8;
constexpr std::size_t kMaxVisits = 5000;
constexpr float kArrivedWu = 0.8F;
constexpr float kJumpCostWu = 2;
/// Above 1, A* trades the shortest route for a much shorter search.
constexpr float kGreed = 2;

}  // namespace

RouteSearch::RouteSearch(std::shared_ptr<NavGraph> graph, NavGraph::NodeId start, Vec3 goal)
    : graph_(std::move(graph)), goal_(goal), start_(start), nearest_(start), visits_{{start, {start}}} {
  open_.emplace(0, start);
}

std::optional<std::vector<Waypoint>> RouteSearch::advance() {
  for (int work = 0; work < kWorkPerFrame;) {
    if (open_.empty() || visits_.size() > kMaxVisits || remaining_wu(nearest_) < kArrivedWu) return route();
    const NavGraph::NodeId node = open_.top().second;
    open_.pop();
    if (std::exchange(visits_[node].closed, true)) continue;
    if (remaining_wu(node) < remaining_wu(nearest_)) nearest_ = node;
    work += graph_->explored(node) ? 1 : kWorkToExplore;
    const float cost = visits_[node].cost;
    for (const NavGraph::Link link : graph_->links(node)) {
      const Visit visit{
          node, cost + glm::distance(graph_->position(node), graph_->position(link.to)) + (link.jump ? kJumpCostWu : 0),
          link.jump};
      const auto [known, fresh] = visits_.try_emplace(link.to, visit);
      if (!fresh && (known->second.closed || known->second.cost <= visit.cost)) continue;
      known->second = visit;
      open_.emplace(visit.cost + kGreed * remaining_wu(link.to), link.to);
    }
  }
  return std::nullopt;
}

std::vector<Waypoint> RouteSearch::route() const {
  std::vector<Waypoint> waypoints;
  for (NavGraph::NodeId node = nearest_;; node = visits_.at(node).from) {
    waypoints.push_back({graph_->position(node), visits_.at(node).jump});
    if (node == start_) return waypoints;
  }
}

}  // namespace blueline
