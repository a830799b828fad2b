#include "assignment/voice_leading.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "ensemble/source_params.hpp"

namespace eigennote {
namespace {

constexpr std::size_t kBeamWidth = 32;

/// One step of a path: the source of a note, and the path's index in the previous beam.
struct BackPointer {
  std::uint8_t parentIndex = 0;
  std::int8_t sourceIndex = kNoSource;
};

struct BeamPath {
  float score = 0;
  /// For each source, the index of its note that ends last, or −1.
  std::array<std::int32_t, kMaxPitchedSourceCount> lastNoteIndices{-1, -1, -1, -1, -1, -1, -1, -1};
  BackPointer backPointer;
};

/// The cost of the overlap and the leap when one source plays `previous` and then `note`.
float computeSuccessionCost(const Note& previous, const Note& note, int polyphony) {
  using Params = SourceParams;
  const double overlap = std::min(previous.endSeconds, note.endSeconds) - note.startSeconds;
  const double gap = std::max(0.0, -overlap);
  const double leap =
      std::min(std::abs(note.pitch - previous.pitch), Params::kMaxLeapSemitones) / (1 + gap);
  const double costPerSecond = Params::kOverlapCostPerSecond / (polyphony == 1 ? 1 : 2);
  const double freeOverlap =
      std::min(Params::kFreeOverlapSeconds, 0.5 * (note.endSeconds - note.startSeconds));
  return static_cast<float>(costPerSecond * std::max(0.0, overlap - freeOverlap) +
                            Params::kLeapCostPerSemitone * leap);
}

float computeDiscardCost(const Note& note) {
  const double seconds = note.endSeconds - note.startSeconds;
  return static_cast<float>(note.confidence * (SourceParams::kDiscardCost +
                                               SourceParams::kDiscardCostPerSecond * seconds));
}

/// Returns `path` with note `noteIndex` assigned to a source, for which that note has `noteScore`.
BeamPath extendPath(BeamPath path, std::span<const Note> notes, std::int32_t noteIndex,
                    Index sourceIndex, int polyphony, float noteScore) {
  const Note& note = notes[noteIndex];
  path.backPointer.sourceIndex = static_cast<std::int8_t>(sourceIndex);
  path.score += noteScore;
  if (polyphony > 2) return path;
  std::int32_t& lastIndex = path.lastNoteIndices[sourceIndex];
  if (lastIndex >= 0) path.score -= computeSuccessionCost(notes[lastIndex], note, polyphony);
  if (lastIndex < 0 || note.endSeconds > notes[lastIndex].endSeconds) lastIndex = noteIndex;
  return path;
}

/// Fills `beam` with the best `candidates`, retaining only the best of those in the same state.
void pruneBeam(std::vector<BeamPath>& candidates, std::vector<BeamPath>& beam) {
  std::ranges::stable_sort(candidates, std::greater(), &BeamPath::score);
  const float minScore = candidates.front().score - SourceParams::kBeamThreshold;
  beam.clear();
  for (const BeamPath& path : candidates) {
    if (beam.size() == kBeamWidth || path.score < minScore) break;
    if (!std::ranges::contains(beam, path.lastNoteIndices, &BeamPath::lastNoteIndices))
      beam.push_back(path);
  }
}

}  // namespace

NoteAssignment assignByVoiceLeading(std::span<const Note> notes, const Rows& scores,
                                    std::span<const int> polyphonies) {
  std::vector<std::array<BackPointer, kBeamWidth>> backPointers(notes.size());
  std::vector<BeamPath> beam(1);
  std::vector<BeamPath> candidates;
  double totalScore = 0;
  for (std::int32_t note = 0; note < std::ssize(notes); ++note) {
    const float maxScore = scores.row(note).maxCoeff();
    candidates.clear();
    for (std::size_t parentIndex = 0; parentIndex < beam.size(); ++parentIndex) {
      BeamPath parent = beam[parentIndex];
      parent.backPointer = {static_cast<std::uint8_t>(parentIndex), kNoSource};
      if (SourceParams::kDiscardUnassignableNotes) {
        candidates.emplace_back(parent).score =
            parent.score + maxScore - computeDiscardCost(notes[note]);
      }
      for (Index source = 0; source < std::ssize(polyphonies); ++source) {
        candidates.push_back(
            extendPath(parent, notes, note, source, polyphonies[source], scores(note, source)));
      }
    }
    pruneBeam(candidates, beam);
    // Subtracting the best score keeps the others near zero, where a float has enough precision.
    const float bestScore = beam.front().score;
    totalScore += bestScore;
    for (std::size_t index = 0; index < beam.size(); ++index) {
      beam[index].score -= bestScore;
      backPointers[note][index] = beam[index].backPointer;
    }
  }

  NoteAssignment assignment{std::vector<int>(notes.size()), static_cast<float>(totalScore)};
  for (Index note = std::ssize(notes) - 1, beamIndex = 0; note >= 0; --note) {
    assignment.sourceIndices[note] = int{backPointers[note][beamIndex].sourceIndex};
    beamIndex = backPointers[note][beamIndex].parentIndex;
  }
  return assignment;
}

void truncateNote(Note& note, const Note& next) {
  note.endSeconds = std::min(note.endSeconds, next.startSeconds);
  note.releaseSeconds = std::min(note.releaseSeconds, note.endSeconds);
}

void trimMonophonicOverlaps(std::span<Note> notes, std::span<const EnsembleSource> sources) {
  if (!SourceParams::kTrimMonophonicOverlaps) return;
  std::vector<Note*> lastNotes(sources.size());
  for (Note& note : notes) {
    Note* previous = std::exchange(lastNotes[note.source], &note);
    if (sources[note.source].polyphony > 1 || previous == nullptr) continue;
    if (previous->endSeconds <= note.endSeconds &&
        note.startSeconds >= previous->startSeconds + kMinNoteSeconds) {
      truncateNote(*previous, note);
    }
  }
}

}  // namespace eigennote
