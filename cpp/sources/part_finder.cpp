#include "sources/part_finder.hpp"

#include <algorithm>

#include "assignment/note_assignment.hpp"
#include "assignment/roles.hpp"
#include "assignment/unisons.hpp"
#include "assignment/voice_leading.hpp"
#include "ensemble/ensemble_constraints.hpp"
#include "ensemble/ensemble_detection.hpp"
#include "ensemble/source_params.hpp"
#include "sources/part_assembly.hpp"

namespace eigennote {
namespace {

std::vector<Index> findUnassignedNotes(std::span<const int> sourceIndices) {
  std::vector<Index> indices;
  for (Index index = 0; index < std::ssize(sourceIndices); ++index) {
    if (sourceIndices[index] == kNoSource) indices.push_back(index);
  }
  return indices;
}

/// Assigns the notes that are still unassigned to the active sources that are not tracked.
void assignRemainingNotes(const SourceAnalysis& analysis, const InstrumentPriors& priors,
                          std::span<const EnsembleSource> sources, std::span<int> sourceIndices) {
  std::vector<int> candidateIndices;
  std::vector<EnsembleSource> candidates;
  for (int index = 0; index < std::ssize(sources); ++index) {
    if (sources[index].group != StemGroup::kOther || !sources[index].isActive()) continue;
    candidateIndices.push_back(index);
    candidates.push_back(sources[index]);
  }
  const std::vector<Index> noteIndices = findUnassignedNotes(sourceIndices);
  if (candidates.empty() || noteIndices.empty()) return;

  Rows petScores;
  if (priors.usesPet && candidates.size() > 1) {
    const Rows allScores = computePetScores(analysis.spectrumSegments, analysis.classified.notes,
                                            priors.basis, candidates);
    petScores.resize(std::ssize(noteIndices), allScores.cols());
    for (Index row = 0; row < petScores.rows(); ++row)
      petScores.row(row) = allScores.row(noteIndices[row]);
  }
  const std::vector<int> assigned =
      assignNotes(analysis.classified.selectNotes(noteIndices), candidates, priors, petScores);
  for (std::size_t row = 0; row < noteIndices.size(); ++row) {
    if (assigned[row] != kNoSource)
      sourceIndices[noteIndices[row]] = candidateIndices[assigned[row]];
  }
}

/// Gives each source that has no instrument the most probable one.
void inferInstruments(const ClassifiedNotes& classified, const InstrumentPriors& priors,
                      std::span<const int> sourceIndices, std::span<EnsembleSource> sources) {
  const Rows logProbabilities =
      computeInstrumentLogProbabilities(classified, priors, sourceIndices, sources);
  for (Index index = 0; index < logProbabilities.rows(); ++index) {
    if (sources[index].instrument != nullptr) continue;
    Index best = 0;
    logProbabilities.row(index).maxCoeff(&best);
    sources[index].instrument = &priors.basis.instruments[best];
  }
}

bool isVoiceInstrument(const Instrument* instrument) {
  return instrument != nullptr &&
         getInstrumentClass(instrument->type.program) == InstrumentClass::kVoice;
}

}  // namespace

Parts findParts(const SourceAnalysis& analysis, const InstrumentPriors& priors,
                std::span<const SourceRequest> requests) {
  const ClassifiedNotes& classified = analysis.classified;
  // These are all null if only the number of sources was requested.
  std::vector<const Instrument*> instruments;
  for (const SourceRequest& request : requests) {
    if (!request.role) instruments.push_back(request.instrument);
  }
  const bool isCountOnly = !instruments.empty() && instruments.front() == nullptr;
  const auto detected = detectEnsemble(classified, analysis.tracks, !analysis.hits.empty(),
                                       std::ranges::any_of(instruments, isVoiceInstrument));
  Parts parts{.sources = isCountOnly ? resizeEnsemble(detected, classified, std::ssize(instruments))
                                     : matchInstruments(detected, classified, instruments,
                                                        priors.hasKnownPrograms)};

  const bool isSolo =
      SourceParams::kBypassTrackingForSolo && parts.sources.size() == 1 && analysis.hits.empty();
  if (isSolo) parts.sources.front().group = StemGroup::kOther;
  // A soloist who was not requested gets every note unchanged, as in a plain transcription.
  const bool retainsAllNotes = isSolo && instruments.empty();
  std::vector<int> sourceIndices(classified.size(), kNoSource);
  for (int index = 0; index < std::ssize(parts.sources); ++index) {
    if (parts.sources[index].isTracked()) addTrackedNotes(analysis, index, sourceIndices, parts);
  }
  if (retainsAllNotes) std::ranges::fill(sourceIndices, 0);
  assignRemainingNotes(analysis, priors, parts.sources, sourceIndices);
  inferInstruments(classified, priors, sourceIndices, parts.sources);

  addAssignedNotes(classified, sourceIndices,
                   detectUnisons(classified, sourceIndices, parts.sources), parts);
  extendNotesUnderRestrikes(parts.notes, parts.sources);
  if (!retainsAllNotes) trimMonophonicOverlaps(parts.notes, parts.sources);
  addDrumSource(analysis.hits, parts);
  assignRoles(parts);
  if (requests.empty()) {
    selectAllSources(parts);
  } else {
    selectRequestedSources(parts, requests);
  }
  return parts;
}

}  // namespace eigennote
