#include "notes/features.hpp"

#include <array>
#include <cmath>

#include "support/grid.hpp"

namespace eigennote {
namespace {

struct PlaneLayout {
  int start;
  int size;
  int stepsPerSemitone;
};

constexpr int kRegisterKnotSemitones = 11;
constexpr int kBandValueCount = 3 * kPitchBandCount;
constexpr int kValueCount = kBandValueCount + kPitchCount + 1;
constexpr int kRegisterSize = 2 * kRegisterKnotSemitones;
constexpr int kZeroIndex = 2 * kValueCount + kRegisterSize;

/// Indexed by `FeaturePlane`. The deltas follow the kValueCount values, in the same order.
constexpr std::array<PlaneLayout, 6> kLayouts{{
    {0, kPitchBandCount, kBandsPerSemitone},
    {kPitchBandCount, kPitchBandCount, kBandsPerSemitone},
    {2 * kPitchBandCount, kPitchBandCount, kBandsPerSemitone},
    {kBandValueCount, kPitchCount, 1},
    {kBandValueCount + kPitchCount, 1, 0},
    {2 * kValueCount, kRegisterSize, 1},
}};

constexpr float kBandGain = 400;
constexpr float kActivationGain = 60;
constexpr float kCompressedScale = 0.3F;
constexpr float kDeltaScale = 3;

const PlaneLayout& getLayout(FeaturePlane plane) {
  return kLayouts.at(static_cast<std::size_t>(plane));
}

}  // namespace

Index FeatureExtractor::getFeatureCount() { return kZeroIndex + 1; }

std::vector<std::uint16_t> FeatureExtractor::locateTaps(const std::vector<Tap>& taps) {
  std::vector<std::uint16_t> tapIndices;
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    for (const Tap& tap : taps) {
      const PlaneLayout& layout = getLayout(tap.plane);
      const int index = pitchIndex * layout.stepsPerSemitone + tap.offset;
      const int featureIndex = layout.start + index + (tap.isDelta != 0 ? kValueCount : 0);
      tapIndices.push_back(index >= 0 && index < layout.size && featureIndex < kZeroIndex
                               ? featureIndex
                               : kZeroIndex);
    }
  }
  return tapIndices;
}

FeatureExtractor::FeatureExtractor()
    : longBank_(makePitchBands(), kLongWindowSamples),
      shortBank_(makePitchBands(), kShortWindowSamples),
      features_(Rows::Zero(kLanes, getFeatureCount())),
      previous_(Rows::Zero(1, kValueCount)) {
  // A constant triangle. Taps at different offsets read it as a smooth encoding of the register.
  for (int i = 0; i < kRegisterSize; ++i) {
    const auto distance = static_cast<float>(std::abs(i - kRegisterKnotSemitones));
    features_.col(getLayout(FeaturePlane::kRegister).start + i) =
        1 - distance / kRegisterKnotSemitones;
  }
}

const Rows& FeatureExtractor::extract(const SpectrumBatch& batch, const Rows& activations) {
  const auto getPlane = [this](FeaturePlane name) {
    return features_.middleCols(getLayout(name).start, getLayout(name).size);
  };
  longBank_.setTuning(batch.tuningCents);
  shortBank_.setTuning(batch.tuningCents);
  longBank_.apply(batch.longWindow, getPlane(FeaturePlane::kLongBands));
  shortBank_.apply(batch.shortWindow, getPlane(FeaturePlane::kShortBands));
  longBank_.apply(batch.novelty, getPlane(FeaturePlane::kNovelty));
  for (Index frame = batch.firstNewLane; frame < kLanes; ++frame) {
    auto values = features_.row(frame).head(kValueCount);
    values.head(kBandValueCount) *= kBandGain / batch.localLevel[frame];
    values.tail(activations.cols()) = kActivationGain * activations.row(frame);
    values = kCompressedScale * (1 + values).log();
    features_.row(frame).segment(kValueCount, kValueCount) = kDeltaScale * (values - previous_);
    previous_ = values;
  }
  return features_;
}

}  // namespace eigennote
