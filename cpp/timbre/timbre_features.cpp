#include "timbre/timbre_features.hpp"

#include <algorithm>
#include <cmath>

namespace eigennote {
namespace {

/// Only these partials' reliability is a feature. Higher partials are seldom isolated.
constexpr int kReliabilityFeatureCount = 8;
/// Pitch, duration, pitch variation, confidence and the family probabilities.
constexpr Index kNoteFeatureCount = 4 + kFamilyCount;

/// Starts or ends that are closer than this are simultaneous.
constexpr double kSimultaneousSeconds = 0.04;
/// A note that ends within this of another's start may precede it in a melody.
constexpr double kLegatoSeconds = 0.12;
constexpr float kOctaveSemitones = 12;

/// The relation of one note to its neighbours.
struct NoteContext {
  static constexpr Index kFeatureCount = 7;

  void addNeighbour(const Note& note, const Note& neighbour) {
    const double midpoint = (note.startSeconds + note.endSeconds) / 2;
    if (neighbour.startSeconds <= midpoint && neighbour.endSeconds > midpoint)
      ++(neighbour.pitch < note.pitch ? lowerCount : higherCount);
    if (std::abs(neighbour.startSeconds - note.startSeconds) < kSimultaneousSeconds) {
      ++sameStartCount;
      if (std::abs(neighbour.endSeconds - note.endSeconds) < kSimultaneousSeconds) ++sameSpanCount;
      if ((note.pitch - neighbour.pitch) % 12 == 0 && neighbour.pitch < note.pitch)
        ++lowerOctaveCount;
      return;
    }
    const float octaves =
        static_cast<float>(std::abs(neighbour.pitch - note.pitch)) / kOctaveSemitones;
    if (std::abs(neighbour.endSeconds - note.startSeconds) < kLegatoSeconds)
      octavesFromPrevious = std::min(octavesFromPrevious, octaves);
    if (std::abs(note.endSeconds - neighbour.startSeconds) < kLegatoSeconds)
      octavesToNext = std::min(octavesToNext, octaves);
  }

  void writeFeatures(float* features) const {
    for (const float count :
         {lowerCount, higherCount, sameStartCount, sameSpanCount, lowerOctaveCount})
      *features++ = std::log(1 + count);
    *features++ = octavesFromPrevious;
    *features = octavesToNext;
  }

  /// Neighbours that are active at the note's midpoint.
  float lowerCount = 0;
  float higherCount = 0;
  /// Neighbours that start with the note; of those, the ones that also end with it, and the ones
  /// that are whole octaves below it.
  float sameStartCount = 0;
  float sameSpanCount = 0;
  float lowerOctaveCount = 0;
  /// The smallest melodic intervals, capped at 1.
  float octavesFromPrevious = 1;
  float octavesToNext = 1;
};

std::vector<NoteContext> computeNoteContexts(std::span<const Note> notes) {
  std::vector<NoteContext> contexts(notes.size());
  for (std::size_t first = 0; first < notes.size(); ++first) {
    const double limitSeconds = notes[first].endSeconds + kLegatoSeconds;
    for (auto second = first + 1;
         second < notes.size() && notes[second].startSeconds < limitSeconds; ++second) {
      contexts[first].addNeighbour(notes[first], notes[second]);
      contexts[second].addNeighbour(notes[second], notes[first]);
    }
  }
  return contexts;
}

}  // namespace

Rows extractTimbreFeatures(std::span<const Note> notes, std::span<const NoteTimbre> timbres,
                           std::span<const NoteEnvelopeFeatures> envelopes) {
  const std::vector<NoteContext> contexts = computeNoteContexts(notes);
  Rows features(std::ssize(notes), kTimbrePartialCount + kReliabilityFeatureCount +
                                       kNoteFeatureCount + NoteEnvelopeFeatures::kFeatureCount +
                                       NoteContext::kFeatureCount);
  for (Index index = 0; index < features.rows(); ++index) {
    const Note& note = notes[index];
    const NoteTimbre& timbre = timbres[index];
    float* output = &features(index, 0);
    // The offsets and scales only bring each feature to about [−1, 1].
    const float maxLogAmplitude = timbre.logAmplitudes.maxCoeff();
    for (const float logAmplitude : timbre.logAmplitudes)
      *output++ = 0.4F * (logAmplitude - maxLogAmplitude) + 1;
    output = std::copy_n(timbre.reliability.data(), kReliabilityFeatureCount, output);
    *output++ = static_cast<float>(note.pitch - 60) / kOctaveSemitones;
    *output++ = std::log(static_cast<float>(note.endSeconds - note.startSeconds) + 0.02F) + 1;
    *output++ = timbre.logPitchVariation;
    *output++ = note.confidence;
    for (const float probability : note.families) *output++ = probability;
    envelopes[index].writeFeatures(output);
    contexts[index].writeFeatures(output + NoteEnvelopeFeatures::kFeatureCount);
  }
  return features;
}

}  // namespace eigennote
