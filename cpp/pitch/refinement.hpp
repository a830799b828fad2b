#pragma once

#include "support/arrays.hpp"

namespace eigennote {

/// The first kPitchBinCount bins of a Hann-windowed spectrum.
struct PartialSpectrum {
  float binWidthHz;
  Eigen::ArrayXf magnitudes;
  /// The magnitudes of earlier notes that still ring, or zeros.
  Eigen::ArrayXf background;
  bool hasBackground;
};

/// Returns the pitch that the partials near the harmonics of `pitch` give, each weighted by the
/// inverse of the variance that noise and the background cause in its frequency.
float refinePitch(float pitch, const PartialSpectrum& spectrum);

}  // namespace eigennote
