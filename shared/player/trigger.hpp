#pragma once

#include "shared/player/intent.hpp"
#include "shared/sim/arsenal.hpp"

namespace blueline {

/// Turns the weapon controls of each frame into deeds at exact moments. A press acts at the end of the frame that read
/// it, which is the moment about to be drawn; what follows from a held trigger comes when it is due.
class Trigger {
 public:
  void begin_frame(const Intent& intent, Moment frame_end, const Rules& rules);
  /// The next deed from `now` to the end of the frame, if any. The caller performs it and asks again.
  std::optional<Deed> next_deed(const Arsenal& arsenal, Moment now, const Rules& rules);
  /// Leaves zoom as soon as possible.
  void knock_out_of_zoom() { unzoom_ = true; }

 private:
  std::optional<Deed> next_pull(const Arsenal& arsenal, Moment now, const Rules& rules);
  std::optional<Deed> next_request(const Arsenal& arsenal, const Rules& rules);

  Intent intent_;
  Moment frame_end_ = 0;
  Moment pulled_at_ = 0;
  Moment click_lasts_until_ = 0;
  bool unzoom_ = false;
};

}  // namespace blueline
