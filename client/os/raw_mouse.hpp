#pragma once

#include <memory>

#include "shared/core/math.hpp"

struct SDL_Window;

namespace blueline {

/// The sum of some mouse reports, to the right and down.
struct MouseMotion {
  Vec2 counts{};
  int reports = 0;
};

/// Reads raw mouse motion in SDL's place, where SDL's own events are wrong.
class RawMouse {
 public:
  /// Null where they are right.
  static std::unique_ptr<RawMouse> open(SDL_Window* window);
  virtual ~RawMouse() = default;

  /// Call it in every frame, after SDL's relative mode has been set. Only a captured mouse reports.
  virtual void set_captured(bool captured) = 0;
  /// What has been reported since the last call.
  virtual MouseMotion take() = 0;
};

}  // namespace blueline
