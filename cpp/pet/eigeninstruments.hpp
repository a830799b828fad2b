#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/arrays.hpp"
#include "support/byte_reader.hpp"

namespace eigennote {

/// An instrument's metadata. Eigeninstruments files store this struct's bytes, so its layout is
/// fixed.
struct InstrumentType {
  /// The General MIDI program, 0 to 127.
  std::int32_t program;
  /// The playable range, as inclusive MIDI pitches.
  std::int32_t lowestPitch;
  std::int32_t highestPitch;
  /// The maximum number of simultaneous notes.
  std::int32_t voices;
  /// A `Family` value.
  std::int32_t family;

  [[nodiscard]] bool isInRange(int pitch) const {
    return pitch >= lowestPitch && pitch <= highestPitch;
  }
};

struct Instrument {
  std::string name;
  InstrumentType type;
  /// P(k|s): the instrument's weight for each eigeninstrument, as one row.
  Rows weights;
};

/// A basis for instruments' spectra, over the bands of
/// `createDictionaryBands(FrequencyScale::kPitchBands)`.
struct Eigeninstruments {
  /// k: the number of eigeninstruments.
  [[nodiscard]] Index getRank() const { return spectra.front().rows(); }
  [[nodiscard]] Index getBandCount() const { return spectra.front().cols(); }

  /// P(f|p,s) = Σₖ P̂(f|p,k) P(k|s), where `weights` is P(k|s). Returns pitches × bands.
  [[nodiscard]] Rows computeSourceSpectra(const Rows& weights) const;

  /// P̂(f|p,k): an eigeninstruments × bands matrix for each pitch index. Each row sums to 1.
  std::vector<Rows> spectra;
  std::vector<Instrument> instruments;
};

/// Parses an eigeninstruments file. Throws `Error` if it is truncated, corrupt or out of range.
Eigeninstruments readEigeninstruments(Bytes file);
std::vector<std::uint8_t> writeEigeninstruments(const Eigeninstruments& basis);

}  // namespace eigennote
