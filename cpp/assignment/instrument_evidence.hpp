#pragma once

#include <span>
#include <vector>

#include "ensemble/ensemble_source.hpp"
#include "pet/eigeninstruments.hpp"
#include "timbre/timbre_network.hpp"

// Scores a recording's notes against what is known of instruments in general.
namespace eigennote {

/// The instruments that may be playing, and the evidence that may be used to identify them.
struct InstrumentPriors {
  const Eigeninstruments& basis;
  /// If false, the spectra of `basis` are ignored.
  bool usesPet = true;
  /// True for the built-in instruments. The timbre network does not know a user's own.
  bool hasKnownPrograms = true;
};

/// The weighted sum of the rows of `noteValues` (one per note) for each source. `sourceIndices` has
/// the source of each note, or `kNoSource`.
Rows sumBySource(const ClassifiedNotes& classified, const Rows& noteValues,
                 std::span<const int> sourceIndices, Index sourceCount);

/// The logarithm of PET's Σₜ P(s|p,t), normalised over sources: a row per note, a column per
/// source.
Rows computePetScores(std::span<const SpectrumSegment> segments, std::span<const Note> notes,
                      const Eigeninstruments& basis, std::span<const EnsembleSource> sources);

/// The log-likelihood of each note's pitch under the range of `type`.
Eigen::ArrayXf scorePitchRange(const ClassifiedNotes& classified, const InstrumentType& type);

/// The log-probability of each instrument of `priors.basis` (columns) for each source (rows), given
/// the notes that `sourceIndices` assigns to it.
Rows computeInstrumentLogProbabilities(const ClassifiedNotes& classified,
                                       const InstrumentPriors& priors,
                                       std::span<const int> sourceIndices,
                                       std::span<const EnsembleSource> sources);

}  // namespace eigennote
