#pragma once

#include <span>
#include <vector>

#include "ensemble/ensemble_source.hpp"
#include "timbre/timbre_network.hpp"

namespace eigennote {

/// For each source, the ascending indices of other sources' notes that it doubles.
using Unisons = std::vector<std::vector<Index>>;

/// Two monophonic sources on one pitch are detected as one note, which leaves a gap in one part. A
/// note is a unison if it fills that gap smoothly and its partials are a blend of both sources'.
/// `sourceIndices` has the source of each note, or `kNoSource`.
Unisons detectUnisons(const ClassifiedNotes& classified, std::span<const int> sourceIndices,
                      std::span<const EnsembleSource> sources);

/// The note decoder ends a held note when a polyphonic source strikes the same pitch. This extends
/// the held note to the end of the struck one, or to its source's next note. `notes` are sorted by
/// start.
void extendNotesUnderRestrikes(std::span<Note> notes, std::span<const EnsembleSource> sources);

}  // namespace eigennote
