#include "pitch/refinement.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "pitch/pitch_params.hpp"

namespace eigennote {
namespace {

/// Half the width of a Hann window's main lobe.
constexpr int kMainLobeBins = 2;

/// A partial is searched for within this fraction of its expected frequency, and at least one bin.
constexpr float kSearchRadiusFraction = 0.04F;

/// Returns the peak near `expectedBin` that is strongest relative to the background and `noise`.
std::optional<int> findPartialBin(const PartialSpectrum& spectrum, float expectedBin, float noise) {
  const Eigen::ArrayXf& magnitudes = spectrum.magnitudes;
  const float radius = std::max(1.0F, kSearchRadiusFraction * expectedBin);
  const int firstBin = std::max(kMainLobeBins, static_cast<int>(std::ceil(expectedBin - radius)));
  const int lastBin =
      std::min(kPitchBinCount - 1 - kMainLobeBins, static_cast<int>(expectedBin + radius));
  std::optional<int> peakBin;
  float maxRatio = 0;
  for (int bin = firstBin; bin <= lastBin; ++bin) {
    if (magnitudes[bin] < std::max(magnitudes[bin - 1], magnitudes[bin + 1])) continue;
    const float ratio = magnitudes[bin] / (spectrum.background[bin] + noise);
    if (ratio <= maxRatio) continue;
    peakBin = bin;
    maxRatio = ratio;
  }
  return peakBin;
}

/// Returns the frequency, in bins, of the partial at `peakBin`. The centroid is the mean of a pitch
/// that moves within the window, but it would include the partials of other notes.
float measurePartial(const PartialSpectrum& spectrum, int peakBin, float fundamentalBins) {
  const Eigen::ArrayXf& magnitudes = spectrum.magnitudes;
  if (spectrum.hasBackground) {
    return static_cast<float>(peakBin) + interpolateHannPeak(magnitudes[peakBin - 1],
                                                             magnitudes[peakBin],
                                                             magnitudes[peakBin + 1]);
  }
  const int radius =
      std::clamp(static_cast<int>(PitchParams::kCentroidRadiusFraction * fundamentalBins),
                 kMainLobeBins, std::min(peakBin, kPitchBinCount - 1 - peakBin));
  float moment = 0;
  float totalPower = 0;
  for (int offset = -radius; offset <= radius; ++offset) {
    const float power = magnitudes[peakBin + offset] * magnitudes[peakBin + offset];
    moment += static_cast<float>(offset) * power;
    totalPower += power;
  }
  return static_cast<float>(peakBin) + moment / totalPower;
}

}  // namespace

float refinePitch(float pitch, const PartialSpectrum& spectrum) {
  const float fundamentalBins = static_cast<float>(pitchToHz(pitch)) / spectrum.binWidthHz;
  const float noise = PitchParams::kRelativePartialNoise * spectrum.magnitudes.maxCoeff();
  float weightedSum = 0;
  float totalWeight = 0;
  for (int partial = 1; partial <= PitchParams::kRefinedPartialCount; ++partial) {
    const auto harmonic = static_cast<float>(partial);
    const std::optional<int> bin = findPartialBin(spectrum, harmonic * fundamentalBins, noise);
    if (!bin) continue;
    const float interference = spectrum.background.segment<3>(*bin - 1).sum();
    const float signalToNoise = spectrum.magnitudes[*bin] / (interference + noise);
    // The variance falls with the square of `harmonic`, but a stiff string's upper partials are
    // sharp.
    const float weight = harmonic * signalToNoise * signalToNoise;
    weightedSum += weight * measurePartial(spectrum, *bin, fundamentalBins) / harmonic;
    totalWeight += weight;
  }
  return totalWeight > 0
             ? static_cast<float>(hzToPitch(spectrum.binWidthHz * weightedSum / totalWeight))
             : pitch;
}

}  // namespace eigennote
