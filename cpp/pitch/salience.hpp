#pragma once

#include "support/kernels.hpp"

namespace eigennote {

/// Scores how well a spectrum matches a harmonic series at each pitch, with the kernels of SWIPE′
/// (Camacho and Harris, 2008): cosine lobes at the first and the prime harmonics, which give a
/// subharmonic no more than one match.
class PitchSalience {
 public:
  static constexpr int kStepsPerSemitone = 4;
  /// The grid extends a semitone beyond the piano at each end.
  static constexpr int kStepCount = 90 * kStepsPerSemitone;

  static float stepToPitch(float step);

  explicit PitchSalience(int windowSamples);

  /// Returns the salience at each step, from −1 to 1, of kPitchBinCount `magnitudes`. The result is
  /// valid until the next call.
  const Rows& compute(const Eigen::ArrayXf& magnitudes);

 private:
  Eigen::ArrayXf binWeights_;
  PackedMatrix kernels_;
  Rows compressed_;
  Rows salience_;
};

}  // namespace eigennote
