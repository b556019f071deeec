#pragma once

#include <deque>

#include "client/render/picture.hpp"
#include "client/view/vista.hpp"
#include "shared/core/random.hpp"

namespace blueline {

/// Tracers, sparks, smoke and the marks on walls.
class Effects {
 public:
  /// The tracer starts at `drawn_muzzle` and soon joins the bullet's true path.
  void add_shot(const Fired& fired, Vec3 drawn_muzzle);
  void add_burst(Vec3 position, Rgb colour, int sparks, float speed_wu_per_s);
  void add_puff(Vec3 position, Rgba colour, float radius_wu, float life_s);

  void advance(const Vista& vista);
  void draw(Picture& picture) const;

 private:
  struct Trail {
    Fired fired;
    Vec3 muzzle_offset{};
    float age_s = 0;
    float since_landing_s = 0;
  };
  struct Particle {
    Vec3 position{};
    Vec3 velocity{};
    Rgba colour{};
    float radius_wu = 0;
    float life_s = 0;
    float age_s = 0;
  };

  void land(const Trail& trail, std::optional<Seat> own_seat);

  Random random_{0};
  std::vector<Trail> trails_;
  std::vector<Particle> particles_;
  std::deque<Decal> marks_;
  std::deque<Decal> target_marks_;  ///< on the range's walls, where no others displace them
};

}  // namespace blueline
