#pragma once

#include <cstdint>
#include <vector>

#include "dsp/filterbank.hpp"
#include "support/arrays.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// The poster's five representations of a dictionary D. Files store these values.
enum class Method : std::uint8_t { kFull, kSvd, kCur, kColumns, kSkeleton };

/// Spectra of single notes. D's columns are called atoms, and are stored one per row. Each atom
/// sums to 1 over the full spectrum, of which a skeleton keeps only some bands.
struct Dictionary {
  /// The pitch of an atom that models unpitched sound.
  static constexpr std::uint8_t kNoise = 0;

  [[nodiscard]] bool isFactored() const { return method == Method::kSvd || method == Method::kCur; }

  Method method = Method::kSkeleton;
  int sampleRateHz = kAnalysisRateHz;
  int windowSamples = kLongWindowSamples;
  /// The tuning of the notes from which the atoms were taken.
  float tuningCents = 0;
  std::vector<Band> bands;
  std::vector<std::uint8_t> pitches;
  /// One row per element of `pitches`: Dᵀ, Cᵀ or Ďᵀ; or, as coefficients of the basis, B̃ or Rᵀ.
  Rows atoms;
  /// Aᵀ or C̃ᵀ, if the dictionary is factored.
  Rows basis;
};

}  // namespace eigennote
