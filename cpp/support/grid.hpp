#pragma once

#include <cmath>

// The time and pitch grid that every stage uses. A pitch is a MIDI note number, and a pitch index
// is pitch − kLowestPitch.
namespace eigennote {

inline constexpr int kAnalysisRateHz = 16000;
inline constexpr int kHopSamples = 320;
inline constexpr int kLongWindowSamples = 2048;
inline constexpr int kShortWindowSamples = 512;
inline constexpr double kFrameSeconds = static_cast<double>(kHopSamples) / kAnalysisRateHz;

/// Silent frames before time zero, so that a note at the first sample has a detectable onset.
inline constexpr int kLeadInFrames = 4;
/// The long window spreads a note's start and end over this many adjacent frames.
inline constexpr int kSmearedFrames = 2;

inline constexpr int kLowestPitch = 21;
inline constexpr int kPitchCount = 88;
inline constexpr int kSemitonesPerOctave = 12;
/// Input notes may use the full MIDI range, beyond the 88 pitches that are detected.
inline constexpr int kMidiPitchCount = 128;

constexpr int getBinCount(int windowSamples) { return windowSamples / 2 + 1; }
constexpr float getBinWidthHz(int windowSamples) {
  return kAnalysisRateHz / static_cast<float>(windowSamples);
}

inline double frameToSeconds(double frame) { return (frame - kLeadInFrames) * kFrameSeconds; }
inline double pitchToHz(double pitch) { return 440.0 * std::exp2((pitch - 69.0) / 12.0); }
inline double hzToPitch(double hz) { return 69.0 + 12.0 * std::log2(hz / 440.0); }

/// Returns the frequency of an isolated Hann-windowed sinusoid as an offset in bins from its peak
/// bin, given the magnitudes of that bin and its two neighbours.
template <class Real>
Real interpolateHannPeak(Real left, Real peak, Real right) {
  return 2 * (right - left) / (left + 2 * peak + right);
}

inline float toDecibels(float amplitude) { return 20.0F * std::log10(amplitude); }

}  // namespace eigennote
