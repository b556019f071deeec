#include "client/audio/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>
#include <string_view>

namespace blueline {
namespace {

constexpr int kChannels = 32;
constexpr int kBufferSamples = 512;
constexpr float kInaudible = 0.01F;

bool open_device() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
  // With nothing plugged in, SDL would wait eight seconds for Windows to name a default device.
  if (std::string_view(SDL_GetCurrentAudioDriver()) == "wasapi" && SDL_GetNumAudioDevices(0) == 0) return false;
  return Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, 2, kBufferSamples, nullptr, 0) == 0;
}

}  // namespace

Mixer::Mixer() : open_(open_device()) {
  if (!open_) return;
  Mix_AllocateChannels(kChannels);
  Mix_GroupChannels(kHeldChannels, kChannels - 1, 1);
  for (std::size_t i = 0; i < samples_.size(); ++i) {
    for (const std::int16_t sample : synthesise(static_cast<Sound>(i)))
      samples_[i].insert(samples_[i].end(), 2, sample);
    chunks_[i] =
        Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(samples_[i].data()), samples_[i].size() * sizeof(std::int16_t));
  }
}

Mixer::~Mixer() {
  if (!open_) return;
  for (Mix_Chunk* chunk : chunks_) Mix_FreeChunk(chunk);
  Mix_CloseAudio();
}

void Mixer::place(int channel, Placement placement) const {
  const auto ear = [](float side) { return static_cast<Uint8>(255 * std::sqrt((1 + 0.9F * side) / 2)); };
  Mix_Volume(channel, static_cast<int>(placement.gain * volume_ * MIX_MAX_VOLUME));
  Mix_SetPanning(channel, ear(placement.left), ear(-placement.left));
}

void Mixer::play(Sound sound, Placement placement) {
  if (!open_ || placement.gain < kInaudible) return;
  const int idle = Mix_GroupAvailable(1);
  const int channel = idle >= 0 ? idle : Mix_GroupOldest(1);
  Mix_HaltChannel(channel);
  place(channel, placement);
  Mix_PlayChannel(channel, chunks_[static_cast<std::size_t>(sound)], 0);
}

void Mixer::hold(Held channel, Sound sound, Placement placement) {
  if (!open_) return;
  if (placement.gain < kInaudible) {
    Mix_HaltChannel(channel);
    return;
  }
  place(channel, placement);
  if (Mix_Playing(channel) == 0) Mix_PlayChannel(channel, chunks_[static_cast<std::size_t>(sound)], -1);
}

}  // namespace blueline
