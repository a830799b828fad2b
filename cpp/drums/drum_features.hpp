#pragma once

#include "dsp/filterbank.hpp"
#include "dsp/spectrum_source.hpp"

namespace eigennote {

/// The drum network's input. Each frame has five groups of bands, in this order: the short-window
/// spectrum, its delta from the previous frame, the long-window novelty, the noise between
/// partials, and the long-window bass.
class DrumFeatures {
 public:
  static constexpr Index kShortBandCount = 48;
  static constexpr Index kLongBandCount = 32;
  static constexpr Index kBassBandCount = 16;
  static constexpr Index kFeatureCount = 2 * kShortBandCount + 2 * kLongBandCount + kBassBandCount;

  DrumFeatures();

  /// Returns one row per frame of `batch`, valid until the next call.
  const Rows& extractFeatures(const SpectrumBatch& batch);

 private:
  Filterbank shortBands_;
  Filterbank longBands_;
  Filterbank bassBands_;
  Lanes noise_;
  std::array<float, kShortBandCount> previousShortBands_{};
  Rows features_{kLanes, kFeatureCount};
};

}  // namespace eigennote
