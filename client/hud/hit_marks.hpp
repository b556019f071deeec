#pragma once

#include "client/hud/hud_view.hpp"

namespace blueline {

/// Each differs from the others in shape as well as colour.
enum class HitMark { seen, confirmed, kill, headshot, denied, count };

void draw_hit_mark(const Canvas& canvas, Vec2 centre, HitMark mark, float alpha);

/// The reticle, and what appears round it: the fate of our bullets, where damage came from, and a missile's lock.
class Reticle {
 public:
  void advance(const Player& player);
  void draw(const HudView& view) const;

 private:
  struct Blow {
    Vec3 from{};
    float left_s = 0;
  };

  void show(HitMark mark);
  void draw_threats(const HudView& view) const;

  std::array<float, static_cast<std::size_t>(HitMark::count)> left_s_{};
  std::vector<Blow> blows_;
  std::string message_;
  Rgb message_colour_{};
  float message_left_s_ = 0;
};

}  // namespace blueline
