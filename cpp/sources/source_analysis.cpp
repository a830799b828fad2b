#include "sources/source_analysis.hpp"

#include <string>
#include <utility>

#include "drums/groove.hpp"
#include "ensemble/ensemble_detection.hpp"
#include "support/error.hpp"

namespace eigennote {

SourceAnalysis analyseSources(SourceFeatures features, std::vector<Note> notes,
                              const SongNetworks& networks, float tuningCents,
                              double durationSeconds) {
  if (features.timbres.size() != notes.size()) {
    throw Error("WORKER_FAILED", "The source features describe " +
                                     std::to_string(features.timbres.size()) + " notes, expected " +
                                     std::to_string(notes.size()) + ".");
  }
  SourceAnalysis analysis{.spectrumSegments = std::move(features.spectrumSegments),
                          .durationSeconds = durationSeconds,
                          .tuningCents = tuningCents,
                          .classified = classifyNotes(std::move(notes), std::move(features.timbres),
                                                      features.envelopes, networks.timbre),
                          .tracks = {decodeF0Track(features.f0Candidates[kVoiceF0]),
                                     decodeF0Track(features.f0Candidates[kBassF0])}};
  const bool isBand =
      detectEnsemble(analysis.classified, analysis.tracks, /*hasDrums=*/false).size() > 1;
  if (detectDrumKit(features.candidateHits, isBand, durationSeconds))
    analysis.hits = selectHits(features.candidateHits, durationSeconds);
  for (Note& hit : analysis.hits) hit.tuningCents = tuningCents;
  return analysis;
}

}  // namespace eigennote
