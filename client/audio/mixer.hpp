#pragma once

#include <array>

#include "client/audio/synth.hpp"

struct Mix_Chunk;

namespace blueline {

/// How loud a sound is, 0 to 1, and how far to the left, -1 to 1.
struct Placement {
  float gain = 1;
  float left = 0;
};

/// Plays the game's sounds through SDL2_mixer. With no audio device it does nothing.
class Mixer {
 public:
  Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  void set_volume(float volume) { volume_ = volume; }
  void play(Sound sound, Placement placement = {});

  /// Sounds that last as long as something goes on; each has a channel of its own.
  enum Held { kOwnThrust, kNearestThrust, kCharge, kHeldChannels };
  /// Keeps the sound going, until a call with no gain.
  void hold(Held channel, Sound sound, Placement placement);

 private:
  void place(int channel, Placement placement) const;

  bool open_;
  float volume_ = 1;
  std::array<std::vector<std::int16_t>, static_cast<std::size_t>(Sound::count)> samples_;
  std::array<Mix_Chunk*, static_cast<std::size_t>(Sound::count)> chunks_{};
};

}  // namespace blueline
