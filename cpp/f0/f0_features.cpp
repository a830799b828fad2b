#include "f0/f0_features.hpp"

#include <algorithm>
#include <array>

#include "network/dense_stream.hpp"

namespace eigennote {
namespace {

// Each tap is an offset in bands from the pitch. Harmonic h is at offset 36 log₂ h.
constexpr std::array kLongTaps{-37, -36, -35, -1, 0,  1,  35,  36,  37,  56,  57,  58,
                               71,  72,  73,  // ½, and 1 to 4
                               83,  84,  85,  92, 93, 94, 100, 101, 102, 107, 108, 109,  // 5 to 8
                               114, 120, 129,                        // 9, 10 and 12
                               -57, -15, -3,  3,  21, 48, 65,  78};  // Between harmonics
/// The frame-to-frame delta on each side of a partial gives the direction of a glide.
constexpr std::array kDeltaTaps{-1, 1, 35, 37, 56, 58, 71, 73, 92, 94};
constexpr std::array kNoveltyTaps{0, 36, 57, 72, 93, 108};
constexpr std::array kShortTaps{0, 21, 36, 48, 57, 65, 72, 84, 93, 108, 129, 144, 165};
/// The pitch itself is encoded by this many overlapping triangular basis functions.
constexpr int kRegisterCount = 5;
static_assert(kLongTaps.size() + kDeltaTaps.size() + kNoveltyTaps.size() + kShortTaps.size() +
                  kRegisterCount ==
              F0Features::kFeatureCount);

/// Taps beyond either end of the bands read zeros.
constexpr Index kPaddingBands = 72;
constexpr Index kPaddedBandCount = kPitchBandCount + kPaddingBands;
constexpr Index kLongOffset = kPaddingBands;
constexpr Index kNoveltyOffset = kLongOffset + kPaddedBandCount;
constexpr Index kShortOffset = kNoveltyOffset + kPaddedBandCount;

/// A voice's upper partials are about 40 dB below the level of the mix.
constexpr float kCompressionGain = 100;
constexpr float kDeltaWeight = 3;

}  // namespace

F0Features::F0Features(float tuningCents)
    : longBands_(makePitchBands(), kLongWindowSamples),
      shortBands_(makePitchBands(), kShortWindowSamples),
      paddedBands_(Rows::Zero(kLanes, kShortOffset + kPaddedBandCount)) {
  longBands_.setTuning(tuningCents);
  shortBands_.setTuning(tuningCents);
}

const Rows& F0Features::extractFeatures(const SpectrumBatch& batch) {
  longBands_.apply(batch.longWindow, paddedBands_.middleCols(kLongOffset, kPitchBandCount));
  longBands_.apply(batch.novelty, paddedBands_.middleCols(kNoveltyOffset, kPitchBandCount));
  shortBands_.apply(batch.shortWindow, paddedBands_.middleCols(kShortOffset, kPitchBandCount));
  for (Index lane = 0; lane < kLanes; ++lane) {
    compressMagnitudes({&paddedBands_(lane, 0), static_cast<std::size_t>(paddedBands_.cols())},
                       kCompressionGain / batch.localLevel[lane]);
  }

  float* output = features_.data();
  for (Index lane = 0; lane < kLanes; lane += kFramesPerF0Step) {
    for (Index position = 0; position < kF0PitchCount; ++position) {
      const Index band = (kMinF0Pitch - kLowestPitch + position) * kBandsPerSemitone;
      const float* first = &paddedBands_(lane, band);
      const float* second = &paddedBands_(lane + 1, band);
      const auto averageFrames = [&](Index offset) { return (first[offset] + second[offset]) / 2; };
      for (const int tap : kLongTaps) *output++ = averageFrames(kLongOffset + tap);
      for (const int tap : kDeltaTaps)
        *output++ = kDeltaWeight * (second[kLongOffset + tap] - first[kLongOffset + tap]);
      for (const int tap : kNoveltyTaps) *output++ = averageFrames(kNoveltyOffset + tap);
      for (const int tap : kShortTaps) *output++ = averageFrames(kShortOffset + tap);
      const float scaledPosition =
          static_cast<float>(position * (kRegisterCount - 1)) / (kF0PitchCount - 1);
      for (int centre = 0; centre < kRegisterCount; ++centre)
        *output++ = std::max(0.0F, 1 - std::abs(scaledPosition - static_cast<float>(centre)));
    }
  }
  return features_;
}

}  // namespace eigennote
