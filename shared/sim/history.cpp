#include "shared/sim/history.hpp"

namespace blueline {

void Scene::overlay(Tracks tracks, Tick tick) {
  tracks_ = tracks;
  tick_ = tick;
  for (const std::shared_ptr<const Track>& track : tracks) seats_ = std::max(seats_, track->seat + 1);
}

Scene HistoryView::at(Moment moment) const {
  Scene scene = history_.at(moment);
  if (!tracks_.empty()) scene.overlay(tracks_, std::min(tick_before(moment), newest()));
  return scene;
}

Scene History::at(Moment moment) const {
  const Tick oldest = newest_ - kTicks + 1;
  moment = std::clamp(moment, static_cast<Moment>(oldest), static_cast<Moment>(newest_));
  Tick before = tick_before(moment);
  Tick after = tick_after(moment);
  while (before >= oldest && frames_.find(before) == nullptr) --before;
  while (after < newest_ && frames_.find(after) == nullptr) ++after;
  const Frame* const later = frames_.find(after);
  if (later == nullptr) return {};
  if (before < oldest || before == after) return {*later, {}, 0};
  return {*frames_.find(before), *later,
          static_cast<float>((moment - static_cast<Moment>(before)) / static_cast<Moment>(after - before))};
}

}  // namespace blueline
