#include "client/os/raw_mouse.hpp"

namespace blueline {

// In relative mode SDL passes on each WM_INPUT report as it is, and turns a tablet's places into motion.
std::unique_ptr<RawMouse> RawMouse::open(SDL_Window* /*window*/) { return nullptr; }

}  // namespace blueline
