#include "drums/drum_features.hpp"

#include <cmath>
#include <utility>

#include "network/dense_stream.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr float kMinHz = 35;
constexpr float kMaxBassHz = 250;
/// Resamplers and lossy codecs differ in what they preserve above this frequency.
constexpr float kMaxHz = 7000;
/// Band spacing is about linear below this frequency, and logarithmic above it.
constexpr float kKneeHz = 300;

/// A quiet hi-hat is about 45 dB below the level of the mix.
constexpr float kCompressionGain = 150;
/// Brings the deltas to the same scale as the other features.
constexpr float kDeltaWeight = 2;
/// The radius of a partial's main lobe. The minimum across it excludes the partial.
constexpr Index kMainLobeBins = 2;

std::vector<Band> createDrumBands(float maxHz, Index bandCount) {
  const float logStep =
      std::log((maxHz + kKneeHz) / (kMinHz + kKneeHz)) / static_cast<float>(bandCount - 1);
  std::vector<Band> bands;
  for (Index band = 0; band < bandCount; ++band) {
    const float shiftedHz = (kMinHz + kKneeHz) * std::exp(logStep * static_cast<float>(band));
    bands.push_back({shiftedHz - kKneeHz, shiftedHz * logStep});
  }
  return bands;
}

}  // namespace

DrumFeatures::DrumFeatures()
    : shortBands_(createDrumBands(kMaxHz, kShortBandCount), kShortWindowSamples),
      longBands_(createDrumBands(kMaxHz, kLongBandCount), kLongWindowSamples),
      bassBands_(createDrumBands(kMaxBassHz, kBassBandCount), kLongWindowSamples),
      noise_(Lanes::Zero(kLanes, getBinCount(kLongWindowSamples))) {}

const Rows& DrumFeatures::extractFeatures(const SpectrumBatch& batch) {
  const Lanes& bins = batch.longWindow;
  for (Index bin = kMainLobeBins; bin + kMainLobeBins < bins.cols(); ++bin) {
    noise_.col(bin) =
        bins.col(bin).min(bins.col(bin - kMainLobeBins)).min(bins.col(bin + kMainLobeBins));
  }
  constexpr Index kLongOffset = 2 * kShortBandCount;
  shortBands_.apply(batch.shortWindow, features_.leftCols(kShortBandCount));
  longBands_.apply(batch.novelty, features_.middleCols(kLongOffset, kLongBandCount));
  longBands_.apply(noise_, features_.middleCols(kLongOffset + kLongBandCount, kLongBandCount));
  bassBands_.apply(bins, features_.rightCols(kBassBandCount));

  for (Index lane = 0; lane < kLanes; ++lane) {
    const std::span<float> row(&features_(lane, 0), kFeatureCount);
    const float gain = kCompressionGain / batch.localLevel[lane];
    compressMagnitudes(row.first(kShortBandCount), gain);
    compressMagnitudes(row.subspan(kLongOffset), gain);
    for (Index band = 0; band < kShortBandCount; ++band) {
      const float previous = std::exchange(previousShortBands_[band], row[band]);
      row[kShortBandCount + band] = kDeltaWeight * (row[band] - previous);
    }
  }
  return features_;
}

}  // namespace eigennote
