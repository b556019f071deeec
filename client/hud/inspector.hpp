#pragma once

#include <deque>

#include "client/hud/hud_view.hpp"

namespace blueline {

/// Explains one bullet: Bungie's diagram in the world and from above, and every model's verdict in words.
class Inspector {
 public:
  /// Keeps our own disputed bullets, and those that killed us.
  void advance(const Player& player);

  bool is_open() const { return open_; }
  /// Opens at the newest bullet, or closes.
  void toggle();
  /// Opens at this bullet alone.
  void show(BulletReport report, std::string title) {
    *this = {};
    exhibits_ = {{std::move(report), std::move(title)}};
    open_ = true;
  }
  /// Goes to an older (negative) or newer bullet.
  void step(int bullets);

  /// Moves the camera to the bullet's target, and adds the target as each side had it.
  void restage(Picture& picture, const Solids& solids) const;
  void draw(const Screen& view) const;

 private:
  struct Exhibit {
    BulletReport report;
    std::string title;
    bool killed_us = false;
  };

  std::deque<Exhibit> exhibits_;
  int shown_ = 0;
  bool open_ = false;
};

}  // namespace blueline
