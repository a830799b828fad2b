#pragma once

#include <string>
#include <vector>

#include "pet/eigeninstruments.hpp"
#include "support/product.hpp"

namespace eigennote {

/// One training instrument, a column of the poster's Θ: its summed spectrum at each pitch.
class InstrumentModel {
 public:
  InstrumentModel(std::string name, InstrumentType type);

  /// `audio` is one note at MIDI `pitch`, mono at the analysis rate. It is also transposed to the
  /// neighbouring pitches that have no closer recording.
  void addNote(const RowsView& audio, int pitch);

  [[nodiscard]] const std::string& getName() const { return name_; }
  [[nodiscard]] const InstrumentType& getType() const { return type_; }

  /// Pitches × bands. The rows outside the instrument's range are zero.
  [[nodiscard]] const Rows& getSpectra() const { return spectra_; }

 private:
  std::string name_;
  InstrumentType type_;
  Rows spectra_;
  /// For each pitch index, the distance to the closest recording so far.
  std::vector<int> transpositionSemitones_;
};

/// Factorises Θ ≈ ΩC by KL NMF of the given `rank` (k), masking the pitches outside each model's
/// range. Ω becomes P̂(f|p,k), and C becomes P(k|s). Models with the same name are merged into one
/// instrument. If `rank` ≥ `models.size()`, each model is its own eigeninstrument.
Eigeninstruments learnEigeninstruments(const std::vector<InstrumentModel>& models, Index rank,
                                       std::uint32_t seed);

}  // namespace eigennote
