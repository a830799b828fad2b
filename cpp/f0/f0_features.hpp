#pragma once

#include "dsp/filterbank.hpp"
#include "dsp/spectrum_source.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// The f0 network's grid: time advances in steps of two frames, and each position is a semitone.
inline constexpr int kFramesPerF0Step = 2;
inline constexpr int kMinF0Pitch = 26;
inline constexpr int kF0PitchCount = 60;

/// The f0 network's input: for each pitch, the spectra at and between its harmonics.
class F0Features {
 public:
  static constexpr Index kFeatureCount = 72;

  explicit F0Features(float tuningCents);

  /// Returns `kF0PitchCount` rows for each step of `batch`, valid until the next call.
  const Rows& extractFeatures(const SpectrumBatch& batch);

 private:
  Filterbank longBands_;
  Filterbank shortBands_;
  /// One row per frame: the long-window, novelty and short-window bands, each padded with zeros.
  Rows paddedBands_;
  Rows features_{kLanes / kFramesPerF0Step * kF0PitchCount, kFeatureCount};
};

}  // namespace eigennote
