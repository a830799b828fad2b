#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "f0/f0_features.hpp"

namespace eigennote {

/// The sources whose f0 is tracked, in the order of the f0 network's outputs.
enum F0Target : std::uint8_t { kVoiceF0, kBassF0, kF0TargetCount };

struct F0Point {
  [[nodiscard]] bool isVoiced() const { return pitch > 0; }

  /// A fractional MIDI note number, corrected for the tuning. It is 0 when unvoiced.
  float pitch = 0;
  float probability = 0;
};

/// One point per step.
using F0Track = std::vector<F0Point>;
/// Indexed by `F0Target`.
using F0Tracks = std::array<F0Track, kF0TargetCount>;

/// The three most probable pitches at one step, and then the unvoiced state.
using F0Candidates = std::array<F0Point, 4>;

inline constexpr double kF0StepSeconds = kFramesPerF0Step * kFrameSeconds;

/// The time of the centre of `step`.
inline double f0StepToSeconds(double step) {
  return frameToSeconds(kFramesPerF0Step * step + (kFramesPerF0Step - 1) / 2.0);
}

/// Chooses one candidate per step by Viterbi decoding.
F0Track decodeF0Track(std::span<const F0Candidates> steps);

}  // namespace eigennote
