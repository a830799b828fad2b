#pragma once

#include <kiss_fftr.h>

#include <memory>

#include "support/kernels.hpp"

namespace eigennote {

struct FreeFftPlan {
  void operator()(kiss_fftr_state* plan) const { kiss_fftr_free(plan); }
};
using FftPlan = std::unique_ptr<kiss_fftr_state, FreeFftPlan>;

/// A short-time Fourier transform of kLanes frames at a time, scaled so that a sinusoid's peak
/// magnitude equals its amplitude.
class Stft {
 public:
  /// The window is an asymmetric Hann window that peaks at the frame's centre and falls over its
  /// last `fallSamples`.
  Stft(int windowSamples, int fallSamples);
  explicit Stft(int windowSamples) : Stft(windowSamples, windowSamples / 2) {}

  [[nodiscard]] LaneSpectra makeZeroSpectra() const;

  /// Frames are centred on `firstCentre` and every `hopSamples` after it.
  void transform(const float* firstCentre, int hopSamples, LaneSpectra& spectra);

 private:
  FftPlan plan_;
  int riseSamples_;
  Eigen::ArrayXf window_;
  Lanes frames_;
};

/// The inverse of an `Stft` with a symmetric window and 75% overlap.
class InverseStft {
 public:
  explicit InverseStft(int windowSamples);

  /// Overlap-adds kLanes frames to `samples`, the first at offset 0.
  void overlapAdd(const Lanes& bins, int hopSamples, float* samples);

 private:
  FftPlan plan_;
  Eigen::ArrayXf window_;
  Lanes frames_;
};

}  // namespace eigennote
