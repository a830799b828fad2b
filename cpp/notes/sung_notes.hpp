#pragma once

#include "notes/frame_prediction.hpp"
#include "notes/pitch_state.hpp"

// The rules for sung notes, whose pitch moves between adjacent semitones.
namespace eigennote {

/// Whether a sung note is active at `pitchIndex`, which may be out of range.
bool hasSungNote(const PitchStates& states, int pitchIndex);

/// Returns the frame probability of the active note at `pitchIndex`. For a sung note it includes
/// the adjacent semitones that have no note of their own.
float getNoteProbability(const PitchStates& states, int pitchIndex,
                         const FramePrediction& prediction);

/// Returns the state of a sung note that started a semitone from `pitchIndex` less than
/// `NoteParams::kMaxScoopSeconds` before `startSeconds`, or null.
PitchState* findScoop(PitchStates& states, int pitchIndex, double startSeconds);

/// Adds one frame to the `pitchWeights` of the pending note at `pitchIndex`.
void accumulatePitchWeights(PitchStates& states, int pitchIndex, const FramePrediction& prediction);

/// Moves a pending sung note to a free adjacent semitone with a greater weight, if there is one.
/// Returns the note's state, at its new or unchanged pitch index.
PitchState& finalizePitch(PitchStates& states, int pitchIndex);

/// Moves a finished live sung note to the semitone nearest its measured pitch. Live mode chooses
/// the pitch from the first frames, after which a singer may glide to another semitone.
void snapSungPitch(Note& note);

}  // namespace eigennote
