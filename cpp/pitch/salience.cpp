#include "pitch/salience.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "pitch/pitch_params.hpp"

namespace eigennote {
namespace {

constexpr std::array kKernelHarmonics{1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};

/// Returns weights whose squares are the density of the ERB scale at each bin.
Eigen::ArrayXf makeBinWeights(int windowSamples) {
  constexpr float kErbCornerHz = 229;
  Eigen::ArrayXf weights(kPitchBinCount);
  for (int bin = 0; bin < kPitchBinCount; ++bin)
    weights[bin] =
        1 / std::sqrt(static_cast<float>(bin) * getBinWidthHz(windowSamples) + kErbCornerHz);
  return weights;
}

/// Returns the kernel at `hz`: a positive lobe at each harmonic, and half of a negative lobe midway
/// to each neighbour. SWIPE′ shortens the window for high pitches, and this narrows the lobes.
float evaluateKernel(float hz, float fundamentalHz) {
  const float ratio = hz / fundamentalHz;
  const float halfHarmonic = std::round(2 * ratio);
  const float radiusHz = std::min(
      fundamentalHz / 4, PitchParams::kLobeRadiusHz + PitchParams::kLobeRadiusFraction * hz);
  const float offset = std::abs(hz - halfHarmonic * fundamentalHz / 2) / radiusHz;
  if (offset >= 1) return 0;
  float gain = 0;
  for (const int harmonic : kKernelHarmonics) {
    const int distance = std::abs(static_cast<int>(halfHarmonic) - 2 * harmonic);
    if (distance <= 1) gain += distance == 0 ? 1 : -0.5F;
  }
  return gain * std::cos(std::numbers::pi_v<float> / 2 * offset);
}

/// Returns one column per step. The positive part of each has unit norm.
Rows makeKernels(int windowSamples, const Eigen::ArrayXf& binWeights) {
  Rows kernels = Rows::Zero(kPitchBinCount, PitchSalience::kStepCount);
  for (int step = 0; step < PitchSalience::kStepCount; ++step) {
    const auto fundamentalHz =
        static_cast<float>(pitchToHz(PitchSalience::stepToPitch(static_cast<float>(step))));
    float positiveEnergy = 0;
    for (int bin = 1; bin < kPitchBinCount; ++bin) {
      const float hz = static_cast<float>(bin) * getBinWidthHz(windowSamples);
      const float value = evaluateKernel(hz, fundamentalHz) * binWeights[bin] / std::sqrt(hz);
      kernels(bin, step) = value;
      if (value > 0) positiveEnergy += value * value;
    }
    // A fundamental above the last bin has no positive lobe.
    kernels.col(step) *= positiveEnergy > 0 ? 1 / std::sqrt(positiveEnergy) : 0;
  }
  return kernels;
}

}  // namespace

float PitchSalience::stepToPitch(float step) { return kLowestPitch - 1 + step / kStepsPerSemitone; }

PitchSalience::PitchSalience(int windowSamples)
    : binWeights_(makeBinWeights(windowSamples)),
      kernels_(makeKernels(windowSamples, binWeights_)),
      compressed_(1, kPitchBinCount),
      salience_(1, kStepCount) {}

const Rows& PitchSalience::compute(const Eigen::ArrayXf& magnitudes) {
  // The power of 3/4 lets weak partials count.
  compressed_.row(0) = (magnitudes.sqrt() * magnitudes.sqrt().sqrt() * binWeights_).transpose();
  const float norm = std::sqrt(compressed_.square().sum());
  if (norm > 0) compressed_ /= norm;
  kernels_.multiply(Eigen::Ref<const Rows>(compressed_), salience_);
  return salience_;
}

}  // namespace eigennote
