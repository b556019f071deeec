#include "client/view/director.hpp"

#include "client/view/palette.hpp"

namespace blueline {

Picture Director::compose(const Player& player, const Intent& intent, float fov_deg, bool host_volumes) {
  const Presence& self = player.presence();
  const std::span<const Cue> cues = player.cues();
  first_person_.advance(self, cues, fov_deg);
  if (!camera_) camera_ = camera_at(self.map().spawns[0]);
  camera_->tan_half_fov_y = first_person_.camera().tan_half_fov_y;
  if (player.profile().spectating) {
    spectator_.advance(self, intent, *camera_);
  } else if (self.prediction().avatar().body != Body{}) {  // it has spawned
    camera_ = first_person_.camera();
  }
  for (const Cue& cue : cues) {
    if (const Fired* fired = std::get_if<Fired>(&cue)) {
      const Seat shooter = fired->flight.bullet().shooter;
      effects_.add_shot(*fired, shooter == self.seat()
                                    ? first_person_.muzzle()
                                    : drawn_muzzle(self.history().at(fired->flight.start())[shooter]));
    }
    if (const HitSeen* seen = std::get_if<HitSeen>(&cue)) cast_.flare(seen->hit.seat);
  }
  const Vista vista = vista_of(self);
  cast_.advance(vista, effects_);
  effects_.advance(vista);

  Picture picture{*camera_};
  cast_.draw(vista, picture);
  effects_.draw(picture);
  first_person_.draw(self, picture);
  const Scene newest = self.history().at(static_cast<Moment>(self.history().newest()));
  for (int seat = 0; host_volumes && seat < newest.seats(); ++seat) {
    if (seat != self.seat() && newest[seat].alive)
      add_volumes(picture.ghosts, newest[seat], Rgba(palette::kConfirmed, 0.4F), 0, 0.6F);
  }
  return picture;
}

}  // namespace blueline
