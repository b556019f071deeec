#pragma once

#include <memory>

#include "client/input/mouse_poll.hpp"

struct SDL_Window;

namespace blueline {

/// Reads raw mouse motion under X11 in SDL's place. SDL has each report sent three times, and to tell the copies apart
/// it drops equal reports within a millisecond, which is most of a slow hand's motion on an 8,000 Hz mouse.
class X11Mouse {
 public:
  /// Null under another window system, where SDL's own events are right.
  static std::unique_ptr<X11Mouse> open(SDL_Window* window);
  X11Mouse(const X11Mouse&) = delete;
  X11Mouse& operator=(const X11Mouse&) = delete;
  ~X11Mouse();

  /// Call it in every frame, after SDL's relative mode has been set. Only a captured mouse reports.
  void set_captured(bool captured);
  /// What has been reported since the last call.
  MouseMotion take();

 private:
  struct State;
  explicit X11Mouse(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace blueline
