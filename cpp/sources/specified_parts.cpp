#include "sources/specified_parts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "ensemble/ensemble_detection.hpp"
#include "ensemble/source_params.hpp"
#include "f0/f0_notes.hpp"
#include "music/note_order.hpp"
#include "sources/part_assembly.hpp"

namespace eigennote {

StemGroup inferStemGroup(Role role, int program, bool isSung) {
  if (role == Role::kDrums) return StemGroup::kDrums;
  if (getInstrumentClass(program) == InstrumentClass::kBass) return StemGroup::kBass;
  return isSung && role != Role::kHarmony ? StemGroup::kVoice : StemGroup::kOther;
}

std::vector<Note> mergeDetectedNotes(std::vector<Note> specified, std::vector<Note> detected) {
  std::array<std::vector<const Note*>, kMidiPitchCount> specifiedByPitch;
  for (const Note& note : specified) specifiedByPitch[note.pitch].push_back(&note);
  std::erase_if(detected, [&](const Note& note) {
    double overlapSeconds = 0;
    for (const Note* other : specifiedByPitch[note.pitch]) {
      overlapSeconds += std::max(0.0, std::min(note.endSeconds, other->endSeconds) -
                                          std::max(note.startSeconds, other->startSeconds));
    }
    return overlapSeconds >
           SourceParams::kMinDuplicateOverlap * (note.endSeconds - note.startSeconds);
  });
  std::vector<Note> merged = std::move(specified);
  for (Note& note : detected) merged.emplace_back(std::move(note)).source = kNoSource;
  sortByStart(merged);
  return merged;
}

Parts completeSpecifiedParts(const SourceAnalysis& analysis, std::span<const StemGroup> groups,
                             std::vector<Note> specifiedHits) {
  const ClassifiedNotes& classified = analysis.classified;
  Parts parts{.outputCount = std::ssize(groups), .hits = std::move(specifiedHits)};
  for (const StemGroup group : groups) parts.sources.push_back({.group = group});
  std::vector<int> sourceIndices;
  std::vector<Note> specified;
  for (const Note& note : classified.notes) {
    sourceIndices.push_back(note.source);
    if (note.source != kNoSource) specified.push_back(note);
  }

  // A voice or a bass that is present, but was not specified.
  for (const EnsembleSource& source :
       detectEnsemble(classified, analysis.tracks, !analysis.hits.empty())) {
    if (!source.isTracked() || std::ranges::contains(groups, source.group) ||
        computeTrackCoverage(analysis.tracks[getF0Target(source)], specified) >=
            SourceParams::kMinTrackCoverage) {
      continue;
    }
    parts.sources.push_back(source);
    addTrackedNotes(analysis, static_cast<int>(parts.sources.size()) - 1, sourceIndices, parts);
  }

  // One more source for all the other notes, if there are enough.
  double totalSeconds = 0;
  double unassignedSeconds = 0;
  for (Index index = 0; index < classified.size(); ++index) {
    const Note& note = classified.notes[index];
    totalSeconds += note.endSeconds - note.startSeconds;
    if (sourceIndices[index] == kNoSource) unassignedSeconds += note.endSeconds - note.startSeconds;
  }
  if (unassignedSeconds > SourceParams::kMinUnspecifiedFraction * totalSeconds) {
    std::ranges::replace(sourceIndices, kNoSource, static_cast<int>(parts.sources.size()));
    parts.sources.emplace_back();
  }
  addAssignedNotes(classified, sourceIndices, Unisons(parts.sources.size()), parts);
  if (!std::ranges::contains(groups, StemGroup::kDrums)) addDrumSource(analysis.hits, parts);
  return parts;
}

}  // namespace eigennote
