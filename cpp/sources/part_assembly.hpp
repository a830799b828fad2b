#pragma once

#include <span>
#include <vector>

#include "assignment/unisons.hpp"
#include "sources/source_analysis.hpp"

// Steps that fill in `Parts`. `sourceIndices` has the source of each note of the analysis, or
// `kNoSource`.
namespace eigennote {

/// `source` is tracked.
F0Target getF0Target(const EnsembleSource& source);

/// Assigns to the tracked source `sourceIndex` the unassigned notes that lie on its f0 track, and
/// appends the notes of that track to `parts.notes`.
void addTrackedNotes(const SourceAnalysis& analysis, int sourceIndex, std::span<int> sourceIndices,
                     Parts& parts);

/// Appends the notes of each source that has none in `parts` yet, and sets its pan. Then sorts
/// `parts.notes` and sets `parts.partials`.
void addAssignedNotes(const ClassifiedNotes& classified, std::span<const int> sourceIndices,
                      const Unisons& unisons, Parts& parts);

/// Appends a drum source that plays `hits`, unless they are empty.
void addDrumSource(std::vector<Note> hits, Parts& parts);

}  // namespace eigennote
