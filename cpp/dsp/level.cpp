#include "dsp/level.hpp"

#include <algorithm>
#include <span>

#include "support/grid.hpp"

namespace eigennote {
namespace {

/// Limits the normalisation gain in a pause of loud music to 34 dB.
constexpr float kMinLocalToOverallRatio = 0.02F;

/// Bin weights rise linearly up to this frequency, to attenuate rumble.
constexpr float kFullWeightHz = 200;

}  // namespace

bool isLoud(const Eigen::Ref<const Rows>& chunk) {
  constexpr float kMinPower = 1e-3F;
  for (Index channel = 0; channel < chunk.rows() && chunk.cols() > 0; ++channel) {
    const auto samples = chunk.row(channel);
    if ((samples - samples.mean()).square().mean() > kMinPower) return true;
  }
  return false;
}

LevelMeter::LevelMeter(int localSpectrumCount, int overallSpectrumCount)
    : binWeights_(Eigen::ArrayXf::LinSpaced(getBinCount(kLongWindowSamples), 0,
                                            kAnalysisRateHz / (2 * kFullWeightHz))
                      .min(1.0F)),
      localSpectrumCount_(localSpectrumCount),
      overallSpectrumCount_(overallSpectrumCount),
      amplitudes_(overallSpectrumCount, 0),
      sorted_(overallSpectrumCount) {}

Eigen::Array4f LevelMeter::measureAmplitudes(const Lanes& magnitudes) const {
  Eigen::Array4f energy = Eigen::Array4f::Zero();
  const float* bin = magnitudes.data();
  for (const float weight : std::span(binWeights_.data(), binWeights_.size())) {
    const Eigen::Array4f weighted = Eigen::Array4f::Map(bin) * Eigen::Array4f::Constant(weight);
    energy += weighted * weighted;
    bin += kLanes;
  }
  return energy.sqrt();
}

Level LevelMeter::computeLevel() {
  const float overall = std::max(computeRecentPercentile(overallSpectrumCount_), kMinAmplitude);
  const float floor = std::max(overall * kMinLocalToOverallRatio, kMinAmplitude);
  return {.local = std::max(computeRecentPercentile(localSpectrumCount_), floor),
          .overall = overall};
}

float LevelMeter::computeRecentPercentile(int count) {
  count = static_cast<int>(std::min<std::int64_t>(count, spectrumCount_));
  for (int i = 0; i < count; ++i) sorted_[i] = amplitudes_[spectrumCount_ - 1 - i];
  const auto percentile = sorted_.begin() + count * 9 / 10;
  std::nth_element(sorted_.begin(), percentile, sorted_.begin() + count);
  return *percentile;
}

}  // namespace eigennote
