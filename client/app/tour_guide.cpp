#include "client/app/tour_guide.hpp"

#include "shared/os/files.hpp"

namespace blueline {
namespace {

constexpr float kOfferS = 30;

std::filesystem::path offered_file() { return data_folder() / "tour-offered"; }

}  // namespace

TourGuide::TourGuide() : offer_left_s_(read_file(offered_file(), 0) ? 0 : kOfferS) {}

void TourGuide::stop_offering() {
  offer_left_s_ = 0;
  // If this fails, the offer only comes again.
  std::ignore = write_file(offered_file(), "", IfExists::refuse);
}

void TourGuide::set_touring(bool touring) {
  tour_ = touring ? std::make_unique<Tour>() : nullptr;
  if (touring) stop_offering();
}

void TourGuide::draw(const HudView& view, Align place, bool may_offer) {
  if (tour_) return draw_tour(view, *tour_, place);
  if (!may_offer || offer_left_s_ <= 0) return;
  draw_tour_offer(view);
  offer_left_s_ -= view.self.frame_s();
  if (offer_left_s_ <= 0) stop_offering();
}

}  // namespace blueline
