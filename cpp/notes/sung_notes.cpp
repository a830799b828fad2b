#include "notes/sung_notes.hpp"

#include <cmath>
#include <utility>

#include "notes/params.hpp"

namespace eigennote {
namespace {

bool isValidPitchIndex(int pitchIndex) { return pitchIndex >= 0 && pitchIndex < kPitchCount; }

bool isFreePitch(const PitchStates& states, int pitchIndex) {
  return isValidPitchIndex(pitchIndex) && !states[pitchIndex].note;
}

}  // namespace

bool hasSungNote(const PitchStates& states, int pitchIndex) {
  return isValidPitchIndex(pitchIndex) && states[pitchIndex].note &&
         states[pitchIndex].isMostly(kSung);
}

float getNoteProbability(const PitchStates& states, int pitchIndex,
                         const FramePrediction& prediction) {
  float sum = prediction.frameProbability[pitchIndex];
  if (!NoteParams::kFollowSungDrift || !hasSungNote(states, pitchIndex)) return sum;
  for (const int neighbour : {pitchIndex - 1, pitchIndex + 1}) {
    if (isFreePitch(states, neighbour)) sum += prediction.frameProbability[neighbour];
  }
  return sum;
}

PitchState* findScoop(PitchStates& states, int pitchIndex, double startSeconds) {
  if (!NoteParams::kMergeScoops) return nullptr;
  for (const int neighbour : {pitchIndex - 1, pitchIndex + 1}) {
    if (!hasSungNote(states, neighbour)) continue;
    const std::optional<Note>& note = states[neighbour].note;
    if (note && startSeconds - note->startSeconds < NoteParams::kMaxScoopSeconds)
      return &states[neighbour];
  }
  return nullptr;
}

void accumulatePitchWeights(PitchStates& states, int pitchIndex,
                            const FramePrediction& prediction) {
  for (int candidate = pitchIndex - 1; float& weight : states[pitchIndex].pitchWeights) {
    const bool isAvailable = candidate == pitchIndex || isFreePitch(states, candidate);
    weight = isAvailable && weight >= 0 ? weight + prediction.frameProbability[candidate] : -1;
    ++candidate;
  }
}

PitchState& finalizePitch(PitchStates& states, int pitchIndex) {
  PitchState& state = states[pitchIndex];
  if (!NoteParams::kReassignSungPitch || state.isNoteOnEmitted || !state.isMostly(kSung))
    return state;
  const auto& weights = state.pitchWeights;
  const int step = weights[2] > weights[0] ? 1 : -1;
  if (weights[1 + step] <= weights[1] || !isFreePitch(states, pitchIndex + step)) return state;
  PitchState& moved = states[pitchIndex + step] = std::exchange(state, {});
  if (moved.note) moved.note->pitch += step;
  return moved;
}

void snapSungPitch(Note& note) {
  if (!NoteParams::kSnapLiveSungPitch || note.families[kSung] <= 0.5F) return;
  const auto semitones = static_cast<int>(std::floor(note.cents / 100.0 + 0.5));
  if (!isValidPitchIndex(note.pitch + semitones - kLowestPitch)) return;
  note.pitch += semitones;
  note.cents -= static_cast<float>(100 * semitones);
}

}  // namespace eigennote
