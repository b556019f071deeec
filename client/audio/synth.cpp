#include "client/audio/synth.hpp"

#include "shared/core/random.hpp"

namespace blueline {
namespace {

enum class Wave { sine, buzz, noise };

/// One voice of a sound. Its pitch, or for noise its brightness, glides from one frequency to the other.
struct Voice {
  Wave wave = Wave::sine;
  float from_hz = 0;
  float to_hz = 0;
  float seconds = 0;
  float gain = 0;
  float start_s = 0;
  float decay = 5;  ///< time constants over its length; negative swells
};

std::vector<Voice> voices_of(Sound sound) {
  using enum Wave;
  switch (sound) {
    case Sound::rifle:
      return {{noise, 7000, 900, 0.11F, 0.6F}, {sine, 190, 60, 0.09F, 0.5F}, {noise, 900, 300, 0.3F, 0.25F}};
    case Sound::sniper:
      return {{noise, 12000, 1500, 0.12F, 0.7F}, {sine, 130, 35, 0.3F, 0.6F}, {noise, 1500, 150, 1.1F, 0.6F}};
    case Sound::laser:
      return {{buzz, 900, 70, 0.7F, 0.4F, 0, 3}, {noise, 5000, 200, 0.8F, 0.5F}, {sine, 80, 40, 0.6F, 0.4F}};
    case Sound::launch:
      return {{noise, 400, 2500, 0.7F, 0.8F, 0, 3}, {sine, 110, 50, 0.2F, 0.5F}};
    case Sound::charge:
      return {{buzz, 140, 1100, 2.5F, 0.03F, 0, -1.8F}, {sine, 280, 2200, 2.5F, 0.02F, 0, -1.5F}};
    case Sound::hit:
      return {{sine, 1500, 1300, 0.06F, 0.35F}};
    case Sound::headshot:
      return {{sine, 2100, 2100, 0.4F, 0.35F}, {sine, 3150, 3150, 0.3F, 0.2F}, {noise, 9000, 3000, 0.05F, 0.4F}};
    case Sound::kill:
      return {{sine, 660, 660, 0.15F, 0.35F}, {sine, 990, 990, 0.3F, 0.35F, 0.08F}};
    case Sound::denied:
      return {{buzz, 200, 130, 0.12F, 0.25F, 0, 2}};
    case Sound::hurt:
      return {{noise, 1800, 400, 0.12F, 0.6F}, {sine, 120, 70, 0.12F, 0.4F}};
    case Sound::shield_break:
      return {{noise, 11000, 2500, 0.35F, 0.4F}, {buzz, 1300, 200, 0.3F, 0.25F}};
    case Sound::low_shield:
      return {{sine, 880, 880, 0.09F, 0.2F, 0, 1}, {sine, 700, 700, 0.09F, 0.2F, 0.12F, 1}};
    case Sound::recharge:
      return {{sine, 180, 720, 1.2F, 0.2F, 0, 1.5F}};
    case Sound::reload:
      return {{noise, 5000, 1500, 0.05F, 0.5F},
              {noise, 1200, 2500, 0.2F, 0.3F, 0.3F, 2},
              {noise, 6000, 900, 0.07F, 0.6F, 0.9F},
              {sine, 300, 150, 0.05F, 0.3F, 0.9F}};
    case Sound::click:
      return {{noise, 4000, 2000, 0.03F, 0.35F}};
    case Sound::footstep:
      return {{noise, 700, 200, 0.09F, 0.7F}, {sine, 90, 55, 0.07F, 0.2F}};
    case Sound::thrust:
      return {{noise, 260, 260, 2, 1.2F, 0, 0}, {buzz, 55, 55, 2, 0.06F, 0, 0}};
    case Sound::lock:
      return {{buzz, 1400, 1400, 0.07F, 0.2F, 0, 1}};
    case Sound::count:
      break;
  }
  return {};
}

void add_voice(const Voice& voice, std::vector<float>& samples) {
  constexpr float kEdgeSamples = 40;  // against clicks
  const auto first = static_cast<std::size_t>(voice.start_s * kSampleRate);
  const auto length = static_cast<std::size_t>(voice.seconds * kSampleRate);
  samples.resize(std::max(samples.size(), first + length));
  const double glide = std::pow(voice.to_hz / voice.from_hz, 1.0 / static_cast<double>(length));
  const double fade = std::exp(-voice.decay / static_cast<double>(length));
  Random random(length);
  double step = voice.from_hz / kSampleRate;
  double gain = voice.gain;
  double phase = 0;
  double value = 0;
  for (std::size_t i = 0; i < length; ++i, step *= glide, gain *= fade) {
    phase += step - std::floor(phase);
    if (voice.wave == Wave::noise) {
      value += (random.uniform(-1, 1) - value) * std::min(1.0, 2 * kPi * step);
    } else {
      const double sine = std::sin(2 * kPi * phase);
      value = voice.wave == Wave::sine ? sine : std::clamp(3 * sine, -1.0, 1.0);
    }
    samples[first + i] +=
        static_cast<float>(value * gain) * std::min(1.0F, static_cast<float>(std::min(i, length - i)) / kEdgeSamples);
  }
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  std::vector<float> samples;
  for (const Voice& voice : voices_of(sound)) add_voice(voice, samples);
  std::vector<std::int16_t> pcm(samples.size());
  std::ranges::transform(samples, pcm.begin(),
                         [](float sample) { return static_cast<std::int16_t>(std::tanh(sample) * 24000); });
  return pcm;
}

}  // namespace blueline
