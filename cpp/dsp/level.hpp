#pragma once

#include <cstdint>
#include <vector>

#include "support/arrays.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Amplitudes, on a scale where a full-scale sine is about 1.
struct Level {
  /// Over the last few seconds. Spectra are normalised by it.
  float local;
  /// Over about half a minute. It is the reference for velocities.
  float overall;
};

/// Whether any channel (row) of `chunk` exceeds −30 dBFS RMS, ignoring its DC offset. Room noise
/// and hum are well below that, and most recordings above.
bool isLoud(const Eigen::Ref<const Rows>& chunk);

/// Estimates the level as the 90th percentile of recent amplitudes, which is robust to clicks and
/// rests.
class LevelMeter {
 public:
  /// −80 dBFS, well above 16-bit dither, which must not be normalised to the level of music.
  static constexpr float kMinAmplitude = 1e-4F;

  /// The arguments are the window lengths of `Level::local` and `Level::overall`.
  LevelMeter(int localSpectrumCount, int overallSpectrumCount);

  /// Returns the frequency-weighted amplitude of each lane's spectrum.
  [[nodiscard]] Eigen::Array4f measureAmplitudes(const Lanes& magnitudes) const;
  void add(float amplitude) { amplitudes_[spectrumCount_++] = amplitude; }
  Level computeLevel();

 private:
  float computeRecentPercentile(int count);

  Eigen::ArrayXf binWeights_;
  int localSpectrumCount_;
  int overallSpectrumCount_;
  RingBuffer<float> amplitudes_;
  std::vector<float> sorted_;
  std::int64_t spectrumCount_ = 0;
};

}  // namespace eigennote
