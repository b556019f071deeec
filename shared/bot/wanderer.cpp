#include "shared/bot/wanderer.hpp"

namespace blueline {
namespace {

constexpr float kStuckS = 2.5F;
constexpr float kHuntChance = 0.6F;
constexpr float kCruiseHeightWu = 1.5F;
constexpr std::size_t kShortcutWaypoints = 8;

}  // namespace

void Wanderer::forget() {
  search_.reset();
  route_.clear();
}

Vec3 Wanderer::choose_goal(const Presence& self) {
  const Scene scene = self.scene();
  const Pose own = self.pose();
  const auto seat = static_cast<Seat>(random_.below(std::max(1, scene.seats())));
  const Pose other = scene[seat];
  const bool hunts = random_.chance(kHuntChance) && self.next_bullet().can_hit(seat, other);
  const Vec3 goal = hunts ? other.position : self.map().spawns[random_.below(self.map().spawns.size())].feet;
  if (own.kind == BodyKind::foot) return self.map().solids.ray(goal + kUp * 0.1F, goal - kUp * 20.0F).end;
  return self.map().solids.sweep(goal + kUp * 0.3F, goal + kUp * kCruiseHeightWu, kShipShape).end;
}

void Wanderer::plan(const Presence& self) {
  const Pose own = self.pose();
  const std::shared_ptr<NavGraph> graph = atlas_->of(self.shared_map(), own.kind);
  if (const std::optional<NavGraph::NodeId> start = graph->node_near(own.position)) {
    search_.emplace(graph, *start, choose_goal(self));
  } else {
    stumble_ = {random_.direction(), random_.uniform(-1, 1)};
    stumble_s_ = 0.4F;
  }
}

Wanderer::Heading Wanderer::follow(const Presence& self) {
  const Pose own = self.pose();
  const bool flying = own.kind == BodyKind::ship;
  const Vec3 offset = route_.back().position - own.position;
  const bool reached = flying ? glm::length(offset) < 0.5F : glm::length(flat(offset)) < 0.2F && offset.z < 0.3F;
  // A ship flies straight at the furthest waypoint that it can.
  const bool shortcut =
      flying && route_.size() > 1 && glm::length(offset) < kShortcutWaypoints * 0.5F &&
      self.map().solids.sweep(own.position, route_.end()[-2].position, {.radius_wu = kShipRadiusWu + 0.1F}).brush ==
          nullptr;
  const Heading heading{unit(flying ? offset : flat(offset)),
                        !flying && offset.z > 0.1F && (route_.back().jump || since_progress_s_ > 0.7F)};
  since_progress_s_ += self.frame_s();
  if (reached || shortcut) {
    route_.pop_back();
    since_progress_s_ = 0;
  } else if (since_progress_s_ > kStuckS) {
    forget();
  }
  return heading;
}

Wanderer::Heading Wanderer::advance(const Presence& self) {
  if (std::exchange(life_, self.pose().life) != self.pose().life) forget();
  if (stumble_s_ > 0) {
    stumble_s_ -= self.frame_s();
    return {stumble_};
  }
  if (!route_.empty()) return follow(self);
  if (!search_) plan(self);
  if (auto found = search_ ? search_->advance() : std::nullopt) {
    route_ = std::move(*found);
    search_.reset();
    since_progress_s_ = 0;
  }
  return {};
}

}  // namespace blueline
