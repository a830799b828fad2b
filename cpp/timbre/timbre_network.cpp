#include "timbre/timbre_network.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "network/sequence.hpp"
#include "support/softmax.hpp"
#include "timbre/timbre_features.hpp"

namespace eigennote {
namespace {

/// A note's onset carries as much evidence as this much of its sustain.
constexpr double kOnsetEvidenceSeconds = 0.15;
/// The network classifies each note independently, so the batch size only bounds memory.
constexpr Index kNotesPerBatch = 1024;

/// Growth by doubling would fragment the WASM heap, which never shrinks.
void reserveNotes(ClassifiedNotes& classified, std::size_t noteCount) {
  classified.notes.reserve(noteCount);
  classified.timbres.reserve(noteCount);
  classified.weights.reserve(noteCount);
  classified.compandedProgramProbabilities.reserve(noteCount);
  classified.classProbabilities.reserve(noteCount);
}

/// Decodes the network's `outputs` for the next note of `classified`: a logit for each program, a
/// logit for a false note, and then the embedding.
void appendPrediction(float* outputs, ClassifiedNotes& classified) {
  const std::size_t index = classified.weights.size();
  const double seconds = classified.notes[index].endSeconds - classified.notes[index].startSeconds;
  classified.weights.push_back(static_cast<float>(std::min(1.0, seconds + kOnsetEvidenceSeconds)));

  const std::span<float> probabilities(outputs, kProgramCount + 1);
  applySoftmax(probabilities);
  auto& companded = classified.compandedProgramProbabilities.emplace_back();
  ClassDistribution& classes = classified.classProbabilities.emplace_back();
  for (int program = 0; program < kProgramCount; ++program) {
    companded[program] =
        std::lround(ClassifiedNotes::kMaxCompandedValue * std::sqrt(probabilities[program]));
    classes[getInstrumentClass(program)] += probabilities[program];
  }
  classes.values.back() = probabilities.back();
  TimbreEmbedding& embedding = classified.timbres[index].embedding;
  std::copy_n(outputs + probabilities.size(), embedding.size(), embedding.data());
  embedding /= std::sqrt(embedding.square().sum()) + 1e-9F;
}

}  // namespace

ClassifiedNotes ClassifiedNotes::selectNotes(std::span<const Index> indices) const {
  ClassifiedNotes subset;
  reserveNotes(subset, indices.size());
  for (const Index index : indices) {
    subset.notes.push_back(notes[index]);
    subset.timbres.push_back(timbres[index]);
    subset.weights.push_back(weights[index]);
    subset.compandedProgramProbabilities.push_back(compandedProgramProbabilities[index]);
    subset.classProbabilities.push_back(classProbabilities[index]);
  }
  return subset;
}

ClassifiedNotes classifyNotes(std::vector<Note> notes, std::vector<NoteTimbre> timbres,
                              std::span<const NoteEnvelopeFeatures> envelopes,
                              const NetworkModel& network) {
  const Rows features = extractTimbreFeatures(notes, timbres, envelopes);
  ClassifiedNotes classified{.notes = std::move(notes), .timbres = std::move(timbres)};
  reserveNotes(classified, classified.notes.size());
  for (Index first = 0; first < features.rows(); first += kNotesPerBatch) {
    const Index count = std::min(kNotesPerBatch, features.rows() - first);
    Rows outputs = runSequence(network, features.middleRows(first, count));
    for (Index row = 0; row < count; ++row) appendPrediction(&outputs(row, 0), classified);
  }
  return classified;
}

}  // namespace eigennote
