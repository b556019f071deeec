#pragma once

#include "server/lab/figures.hpp"
#include "shared/map/map.hpp"

namespace blueline {

/// A map from above, with counts on a grid over it.
class FloorPlan {
 public:
  explicit FloorPlan(const Map& map);

  /// `conditions` is the place of those in the report's list.
  void mark(std::string_view what, std::size_t conditions, bool by_person, double x, double y);
  const std::string& name() const { return name_; }
  Json json() const;

 private:
  std::string name_;
  Json floors_;
  std::map<std::tuple<std::string_view, std::size_t, bool, int, int>, int> marks_;
};

}  // namespace blueline
