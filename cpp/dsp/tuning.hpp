#pragma once

#include <complex>
#include <cstdint>

#include "support/arrays.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Estimates the offset of recent spectral peaks from equal temperament at A = 440 Hz.
class TuningMeter {
 public:
  explicit TuningMeter(int windowSpectrumCount);

  /// Adds one lane of `magnitudes`. Successive spectra must be 80 ms apart.
  void add(const Lanes& magnitudes, Index lane);

  /// Updates and returns the estimate, in integer cents. +50 and −50 are equivalent, so near them
  /// the previous estimate's sign is kept; otherwise the notes would jump by a semitone.
  float updateEstimate();

  [[nodiscard]] float getLatestCents() const { return cents_; }

 private:
  /// Peaks as phasors, with one revolution per semitone, weighted by magnitude.
  struct Votes {
    std::complex<double> sum;
    double weight = 0;
    /// Includes the unsteady peaks, which have no vote.
    double totalWeight = 0;
    /// The sum over spectra of the magnitude of each spectrum's `sum`.
    double magnitudeSum = 0;

    void operator+=(const Votes& other);
  };

  [[nodiscard]] float estimateCents(const Votes& votes) const;

  /// Whether each of the preceding spectra had a peak near `bin` and `pitch`.
  [[nodiscard]] bool isSteadyPeak(Index bin, float pitch) const;

  /// For each recent spectrum: the pitch of the peak at each bin, or zero.
  RingBuffer<Eigen::ArrayXf> peakPitches_;
  RingBuffer<Votes> window_;
  std::int64_t spectrumCount_ = 0;
  float cents_ = 0;
};

}  // namespace eigennote
