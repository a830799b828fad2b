#include "assignment/unisons.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "assignment/source_timbre.hpp"
#include "ensemble/source_params.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

bool isUntrackedMonophonic(const EnsembleSource& source) {
  return source.group == StemGroup::kOther && source.isActive() && !source.playsChords();
}

/// Whether `note` fits between `previous` and `next`, in time and in pitch.
bool fillsGap(const Note& previous, const Note& note, const Note& next) {
  using Params = SourceParams;
  return note.startSeconds > previous.endSeconds - Params::kUnisonOverlapSeconds &&
         note.endSeconds < next.startSeconds + Params::kUnisonOverlapSeconds &&
         note.endSeconds - note.startSeconds > Params::kMinUnisonSeconds &&
         std::abs(note.pitch - previous.pitch) <= Params::kMaxUnisonLeapSemitones &&
         std::abs(note.pitch - next.pitch) <= Params::kMaxUnisonLeapSemitones;
}

bool hasBlendedTimbre(Index noteIndex, const SourceTimbre& doubling, const SourceTimbre& assigned) {
  const float gain = doubling.computeUnisonLossReduction(noteIndex, assigned);
  if (gain > SourceParams::kDecisiveUnisonGain) return true;
  return gain > 0 && doubling.scoreNote(noteIndex) - assigned.scoreNote(noteIndex) >
                         SourceParams::kMinUnisonLogRatio;
}

}  // namespace

Unisons detectUnisons(const ClassifiedNotes& classified, std::span<const int> sourceIndices,
                      std::span<const EnsembleSource> sources) {
  Unisons unisons(sources.size());
  if (!SourceParams::kDetectUnisons || std::ranges::count_if(sources, isUntrackedMonophonic) < 2)
    return unisons;
  std::vector<SourceTimbre> timbres;
  timbres.reserve(sources.size());
  for (int source = 0; source < std::ssize(sources); ++source)
    timbres.emplace_back(classified, sourceIndices, source);
  const auto isEligible = [&](Index note) {
    return sourceIndices[note] != kNoSource && isUntrackedMonophonic(sources[sourceIndices[note]]);
  };

  const std::vector<Note>& notes = classified.notes;
  std::vector<Index> lastIndices(sources.size(), -1);
  for (Index next = 0; next < std::ssize(notes); ++next) {
    if (!isEligible(next)) continue;
    const int source = sourceIndices[next];
    Index previous = std::exchange(lastIndices[source], next);
    if (previous < 0 || notes[next].startSeconds - notes[previous].endSeconds >
                            SourceParams::kMaxUnisonGapSeconds) {
      continue;
    }
    for (Index index = previous + 1; index < next; ++index) {
      if (isEligible(index) && fillsGap(notes[previous], notes[index], notes[next]) &&
          hasBlendedTimbre(index, timbres[source], timbres[sourceIndices[index]])) {
        unisons[source].push_back(index);
        previous = index;
      }
    }
  }
  return unisons;
}

void extendNotesUnderRestrikes(std::span<Note> notes, std::span<const EnsembleSource> sources) {
  if (!SourceParams::kExtendNotesUnderRestrikes) return;
  // Both are indexed by source.
  std::vector<Note*> lastNotes(sources.size());
  std::vector<Note*> extendedNotes(sources.size());
  for (Note& note : notes) {
    if (isUntrackedMonophonic(sources[note.source])) lastNotes[note.source] = &note;
    if (Note* extended = std::exchange(extendedNotes[note.source], nullptr); extended != nullptr) {
      extended->endSeconds = std::min(extended->endSeconds, note.startSeconds);
      extended->releaseSeconds = extended->endSeconds;
    }
    if (!sources[note.source].playsChords()) continue;
    for (Note* held : lastNotes) {
      if (held == nullptr || held->pitch != note.pitch ||
          std::abs(held->endSeconds - note.startSeconds) > kFrameSeconds / 2) {
        continue;
      }
      held->releaseSeconds = held->endSeconds = note.endSeconds;
      extendedNotes[held->source] = held;
    }
  }
}

}  // namespace eigennote
