#pragma once

#include <cstdint>
#include <vector>

#include "dsp/filterbank.hpp"
#include "dsp/spectrum_source.hpp"
#include "support/arrays.hpp"

namespace eigennote {

// NOLINTNEXTLINE(performance-enum-size): as wide as in the model file.
enum class FeaturePlane : std::int32_t {
  kLongBands,
  kShortBands,
  kNovelty,
  kActivations,
  kNoise,
  kRegister
};

/// One network input: an element of a feature plane, relative to the pitch being decoded.
struct Tap {
  FeaturePlane plane;
  /// In bands, or in semitones for activations and register.
  std::int32_t offset;
  /// If nonzero, the input is the difference from the previous frame instead of the value.
  std::int32_t isDelta;
};

/// Compresses spectra and solver activations into one feature vector per frame.
class FeatureExtractor {
 public:
  static Index getFeatureCount();

  /// Returns the index of each tap in a frame's features, for each pitch in turn. A tap outside its
  /// plane gets the index of a constant zero.
  static std::vector<std::uint16_t> locateTaps(const std::vector<Tap>& taps);

  FeatureExtractor();

  /// Returns one row per lane of `batch`.
  const Rows& extract(const SpectrumBatch& batch, const Rows& activations);

 private:
  Filterbank longBank_;
  Filterbank shortBank_;
  Rows features_;
  Rows previous_;
};

}  // namespace eigennote
