#pragma once

#include <span>
#include <vector>

#include "ensemble/ensemble_source.hpp"
#include "sources/source_analysis.hpp"

// Parts for notes whose sources the caller has specified.
namespace eigennote {

/// `isSung` is true for a source of the family `sung`.
StemGroup inferStemGroup(Role role, int program, bool isSung);

/// Returns `specified`, plus the `detected` notes that do not duplicate them, whose source is set
/// to `kNoSource`. All are pitched notes. The result is sorted by start.
std::vector<Note> mergeDetectedNotes(std::vector<Note> specified, std::vector<Note> detected);

/// `analysis` is of the result of `mergeDetectedNotes`, and `groups` has one entry per specified
/// source. Sources are appended for the other notes and drums, so that those go to the rest stem.
Parts completeSpecifiedParts(const SourceAnalysis& analysis, std::span<const StemGroup> groups,
                             std::vector<Note> specifiedHits);

}  // namespace eigennote
