#pragma once

#include <array>

#include "dsp/comb_fit.hpp"
#include "dsp/spectrum_source.hpp"

namespace eigennote {

/// Statistics of one note's attack, sustain and release, accumulated frame by frame. It is
/// trivially copyable, because workers exchange it as bytes.
class NoteEnvelopeFeatures {
 public:
  static constexpr Index kFeatureCount = 37;

  /// `comb` is the fit of `note` to frame `lane` of `batch`, which is centred at `seconds`.
  void addFrame(const Note& note, const Comb& comb, const SpectrumBatch& batch, Index lane,
                double seconds);

  /// Writes `kFeatureCount` values, scaled to about [−1, 1].
  void writeFeatures(float* features) const;

 private:
  /// The frames at which the envelope is sampled, relative to the note's start.
  static constexpr std::array kEnvelopeFrames{-2, 0, 1, 2, 4, 6, 9, 13, 19, 28};
  static constexpr int kAttackFrameCount = 5;

  /// A sum over the first two partials, and one over the others.
  struct PartialSums {
    float low = 0;
    float high = 0;
  };

  std::array<PartialSums, kEnvelopeFrames.size()> envelope_{};
  /// Short-window magnitudes, from one frame before the start.
  std::array<float, kAttackFrameCount> attack_{};
  float peakAmplitude_ = 0;
  float mixLevelAtPeak_ = 1;
  float lastAmplitude_ = 0;
  float releaseAmplitude_ = 0;

  // Sums over the frames of the sustain.
  float sustainFrameCount_ = 0;
  PartialSums amplitudeSum_;
  PartialSums noveltySum_;
  /// Of the magnitudes midway between partials.
  float noiseSum_ = 0;
  /// Of the increases in amplitude from frame to frame.
  float tremoloSum_ = 0;
  float centsSum_ = 0;
  float squaredCentsSum_ = 0;
  float inharmonicitySum_ = 0;
};

}  // namespace eigennote
