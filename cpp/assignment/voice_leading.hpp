#pragma once

#include <span>
#include <vector>

#include "ensemble/ensemble_source.hpp"

namespace eigennote {

struct NoteAssignment {
  /// The source of each note, or `kNoSource` for a note that fits none.
  std::vector<int> sourceIndices;
  float score;
};

/// Assigns `notes`, which are sorted by start, to sources by a beam search in time order. `scores`
/// has a row per note and a column per source. A source whose polyphony is 1 or 2 pays for overlaps
/// and leaps.
NoteAssignment assignByVoiceLeading(std::span<const Note> notes, const Rows& scores,
                                    std::span<const int> polyphonies);

/// Ends each note of a source of polyphony 1 where the next starts, unless it outlasts that note
/// or both start together. `notes` are sorted by start.
void trimMonophonicOverlaps(std::span<Note> notes, std::span<const EnsembleSource> sources);

/// Ends `note` no later than the start of `next`.
void truncateNote(Note& note, const Note& next);

}  // namespace eigennote
