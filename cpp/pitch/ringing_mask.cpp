#include "pitch/ringing_mask.hpp"

#include <algorithm>
#include <cmath>

#include "pitch/pitch_params.hpp"

namespace eigennote {
namespace {

/// An onset that is detected in one frame is absent from the window of this many frames earlier.
constexpr int kBackgroundLagFrames = 8;
/// The background is compared with the frame this much earlier still.
constexpr int kSteadinessLagFrames = 8;
/// An onset is detected at the window's end, and is well past its centre this many frames later.
constexpr int kMaskDelayFrames = 7;
/// After this many frames, an onset has also passed the frame that `kBackgroundLagFrames` selects.
constexpr int kSettlingFrames = 16;

}  // namespace

RingingMask::RingingMask()
    : history_(kBackgroundLagFrames + kSteadinessLagFrames + 1,
               Eigen::ArrayXf::Zero(kPitchBinCount)) {}

bool RingingMask::update(const Eigen::ArrayXf& magnitudes) {
  history_[++frame_] = magnitudes;
  if (frame_ >= onsetFrame_ + kSettlingFrames && isOnset(magnitudes)) {
    onsetFrame_ = frame_;
    isActive_ = isBackgroundSteady();
    background_ = history_[frame_ - kBackgroundLagFrames].max(
        history_[frame_ - kBackgroundLagFrames - kSteadinessLagFrames / 2]);
  }
  if (!isActive_ || frame_ < onsetFrame_ + kMaskDelayFrames) return false;

  const bool isSettling = frame_ < onsetFrame_ + kSettlingFrames;
  if (isSettling)
    gains_ = (1 - PitchParams::kMinPartialGrowth * background_ / (magnitudes + 1e-20F)).max(0);
  const float minEnergy = PitchParams::kMinMaskEnergyFraction * magnitudes.square().sum();
  const float newEnergy = (gains_ * magnitudes).square().sum();
  const float oldEnergy = magnitudes.min(background_).square().sum();
  const bool hasStopped = isSettling && oldEnergy < PitchParams::kMinRetainedEnergyFraction *
                                                        background_.square().sum();
  isActive_ = !hasStopped && std::min(newEnergy, oldEnergy) > minEnergy;
  return isActive_;
}

bool RingingMask::isOnset(const Eigen::ArrayXf& magnitudes) const {
  const Eigen::ArrayXf& previous = history_[frame_ - kBackgroundLagFrames];
  float newEnergy = 0;
  for (int bin = 0; bin < kPitchBinCount; ++bin) {
    if (magnitudes[bin] <= PitchParams::kMinPartialGrowth * previous[bin]) continue;
    const int radius =
        1 + static_cast<int>(PitchParams::kPartialDriftFraction * static_cast<float>(bin));
    const float nearbyMax =
        *std::max_element(previous.data() + std::max(0, bin - radius),
                          previous.data() + std::min(kPitchBinCount, bin + radius + 1));
    const float growth =
        std::max(0.0F, magnitudes[bin] - PitchParams::kMinPartialGrowth * nearbyMax);
    newEnergy += growth * growth;
  }
  return newEnergy > PitchParams::kMinOnsetEnergyFraction * magnitudes.square().sum();
}

bool RingingMask::isBackgroundSteady() const {
  const Eigen::ArrayXf& later = history_[frame_ - kBackgroundLagFrames];
  const Eigen::ArrayXf& earlier = history_[frame_ - kBackgroundLagFrames - kSteadinessLagFrames];
  // Comparing square roots gives weight to the upper partials, which a voice never holds still.
  return (later * earlier).sqrt().sum() >
         PitchParams::kMinRingingSimilarity * std::sqrt(later.sum() * earlier.sum());
}

}  // namespace eigennote
