#include "sources/part_assembly.hpp"

#include <algorithm>
#include <utility>

#include "assignment/source_timbre.hpp"
#include "ensemble/class_evidence.hpp"
#include "ensemble/source_params.hpp"
#include "f0/f0_notes.hpp"
#include "music/note_order.hpp"

namespace eigennote {

F0Target getF0Target(const EnsembleSource& source) {
  return source.group == StemGroup::kVoice ? kVoiceF0 : kBassF0;
}

void addTrackedNotes(const SourceAnalysis& analysis, int sourceIndex, std::span<int> sourceIndices,
                     Parts& parts) {
  const ClassifiedNotes& classified = analysis.classified;
  const EnsembleSource& source = parts.sources[sourceIndex];
  const ClassDistribution fractions = estimateClassFractions(classified);
  F0Track track = analysis.tracks[getF0Target(source)];
  for (Index note = 0; note < classified.size(); ++note) {
    if (sourceIndices[note] != kNoSource) continue;
    const auto posterior = computeClassPosterior(classified.classProbabilities[note], fractions);
    if (posterior[source.instrumentClass] > SourceParams::kMinGapFillPosterior)
      fillUnvoicedSteps(track, classified.notes[note]);
  }
  std::vector<Note> notesOnTrack;
  for (Index note = 0; note < classified.size(); ++note) {
    if (sourceIndices[note] != kNoSource ||
        computeTrackAgreement(classified.notes[note], track) < SourceParams::kMinTrackAgreement) {
      continue;
    }
    sourceIndices[note] = sourceIndex;
    notesOnTrack.push_back(classified.notes[note]);
  }
  for (Note& note : convertTrackToNotes(getF0Target(source), track, std::move(notesOnTrack),
                                        analysis.tuningCents, analysis.durationSeconds)) {
    parts.notes.emplace_back(std::move(note)).source = sourceIndex;
  }
}

void addAssignedNotes(const ClassifiedNotes& classified, std::span<const int> sourceIndices,
                      const Unisons& unisons, Parts& parts) {
  std::vector<PartialArray> partials(parts.notes.size(), getDefaultPartials());
  std::size_t maxCount = parts.notes.size() + classified.notes.size();
  for (const auto& indices : unisons) maxCount += indices.size();
  parts.notes.reserve(maxCount);
  partials.reserve(maxCount);
  for (int index = 0; index < std::ssize(parts.sources); ++index) {
    if (std::ranges::contains(parts.notes, index, &Note::source)) continue;
    EnsembleSource& source = parts.sources[index];
    const SourceTimbre timbre(classified, sourceIndices, index);
    source.pan = timbre.getPan();
    for (Index note = 0; note < classified.size(); ++note) {
      if (sourceIndices[note] != index && !std::ranges::binary_search(unisons[index], note))
        continue;
      parts.notes.emplace_back(classified.notes[note]).source = index;
      partials.push_back(source.isTracked() ? getDefaultPartials() : timbre.estimatePartials(note));
    }
  }
  std::vector<Note> unsorted = std::exchange(parts.notes, {});
  parts.notes.reserve(unsorted.size());
  parts.partials.reserve(unsorted.size());
  for (const std::size_t index : argsortByStart(unsorted)) {
    parts.notes.push_back(std::move(unsorted[index]));
    parts.partials.push_back(partials[index]);
  }
}

void addDrumSource(std::vector<Note> hits, Parts& parts) {
  if (hits.empty()) return;
  parts.hits = std::move(hits);
  for (Note& hit : parts.hits) hit.source = static_cast<int>(parts.sources.size());
  parts.sources.push_back({.role = Role::kDrums, .group = StemGroup::kDrums});
}

}  // namespace eigennote
