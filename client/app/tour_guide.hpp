#pragma once

#include "client/hud/tour_card.hpp"

namespace blueline {

/// Offers the tour once to a player who has never seen the offer, and runs it.
class TourGuide {
 public:
  TourGuide();

  void set_touring(bool touring);
  /// Null outside the tour.
  Tour* tour() { return tour_.get(); }
  /// The buffer of a lesson that needs the article's mouse and frame rate.
  std::optional<float> buffer_s() const { return tour_ ? tour_->lesson().buffer_s : std::nullopt; }

  /// `may_offer` while a tour could start, and nothing covers the screen.
  void draw(const HudView& view, Align place, bool may_offer);

 private:
  void stop_offering();

  std::unique_ptr<Tour> tour_;
  float offer_left_s_;
};

}  // namespace blueline
