#pragma once

#include <span>
#include <vector>

#include "assignment/instrument_evidence.hpp"

namespace eigennote {

/// Returns the index in `sources` for each note, or `kNoSource`. It combines each note's class,
/// each source's timbre as fitted to this recording, and voice leading. `petScores` has a row per
/// note and a column per source, or is empty. Identical sources are ordered by descending pitch.
std::vector<int> assignNotes(const ClassifiedNotes& classified,
                             std::span<const EnsembleSource> sources,
                             const InstrumentPriors& priors, const Rows& petScores);

}  // namespace eigennote
