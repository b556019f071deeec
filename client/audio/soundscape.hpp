#pragma once

#include "client/audio/mixer.hpp"
#include "client/render/picture.hpp"
#include "shared/player/player.hpp"

namespace blueline {

/// Decides what is heard, and from where.
class Soundscape {
 public:
  void advance(const Player& player, const Intent& intent, const Camera& listener, float volume);

  /// Ends the sounds that go on.
  void hush() {
    for (int channel = 0; channel < Mixer::kHeldChannels; ++channel)
      mixer_.hold(static_cast<Mixer::Held>(channel), Sound::thrust, {0});
  }

 private:
  Placement from(Vec3 source, float carries_wu) const;
  void hear(const Cue& cue, const Presence& self);
  void hear_bodies(const Presence& self);
  void hear_warnings(const Presence& self);

  Mixer mixer_;
  Camera listener_;
  std::array<float, kMaxPlayers> strides_wu_{};
  float thrust_ = 0;
  float shield_ = 0;
  bool recharging_ = false;
  float until_warning_s_ = 0;
};

}  // namespace blueline
