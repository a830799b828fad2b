#include "posters/piano_roll.hpp"

#include <algorithm>
#include <cmath>

#include "notes/note_tracker.hpp"
#include "notes/threshold_decoder.hpp"

namespace eigennote {
namespace {

/// An absolute minimum for γ, since one relative to the maximum finds notes in silence.
constexpr float kMinActivation = LevelMeter::kMinAmplitude;

/// `ThresholdDecoder` gives only probabilities of 0 and 1, so any value between them will do.
constexpr NoteThresholds kBinaryThresholds{
    .onset = 0.5F, .repeat = 0.5F, .frame = 0.5F, .swell = 0.5F};

}  // namespace

void PetPianoRoll::addSegment(const RowsView& activations, float tuningCents) {
  const float maxActivation = activations.maxCoeff();
  const float absoluteThreshold = std::max(threshold_ * maxActivation, kMinActivation);
  for (const auto frame : activations.rowwise()) {
    const double seconds = frameToSeconds(static_cast<double>(frameCount_++) - 0.5);
    for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
      const float activation = frame[pitchIndex];
      Index& noteIndex = activeNoteIndices_[pitchIndex];
      if (activation <= absoluteThreshold) {
        noteIndex = kNoNote;
        continue;
      }
      if (noteIndex == kNoNote) {
        noteIndex = std::ssize(notes_);
        notes_.push_back({.startSeconds = std::max(0.0, seconds),
                          .pitch = kLowestPitch + pitchIndex,
                          .source = source_,
                          .tuningCents = tuningCents});
      }
      Note& note = notes_[noteIndex];
      note.endSeconds = seconds + kFrameSeconds;
      note.confidence = std::max(note.confidence, activation / maxActivation);
      note.velocity = 1 + static_cast<int>(110 * std::sqrt(note.confidence));
    }
  }
}

void PetPianoRoll::appendNotes(double durationSeconds, std::vector<Note>& notes) const {
  for (Note note : notes_) {
    note.endSeconds = note.releaseSeconds = std::min(note.endSeconds, durationSeconds);
    if (note.endSeconds - note.startSeconds >= 1e-3) notes.push_back(note);
  }
}

std::vector<Note> thresholdJoint(const RowsView& activations, int source, double durationSeconds,
                                 float threshold) {
  PetPianoRoll roll(threshold, source);
  roll.addSegment(Rows::Zero(kLeadInFrames, kPitchCount), 0);
  for (Index first = 0, end = PetPianoRoll::kFramesPerSegment - kLeadInFrames;
       first < activations.rows(); first = end, end += PetPianoRoll::kFramesPerSegment) {
    roll.addSegment(activations.middleRows(first, std::min(end, activations.rows()) - first), 0);
  }
  std::vector<Note> notes;
  roll.appendNotes(durationSeconds, notes);
  return notes;
}

std::vector<Note> thresholdActivations(const RowsView& activations, const RowsView& levels,
                                       double durationSeconds, float threshold) {
  std::vector<Note> notes;
  NoteTracker tracker(
      kBinaryThresholds, Sensitivity(), false, [](const Note& /*note*/) {},
      [&](const Note& note) {
        if (durationSeconds - note.startSeconds >= kMinNoteSeconds) notes.push_back(note);
      });
  ThresholdDecoder decoder(threshold);
  for (int frame = 0; frame < kLeadInFrames; ++frame) tracker.push({});
  for (Index frame = 0; frame < activations.rows(); ++frame)
    tracker.push(
        decoder.predict(activations.row(frame).data(), {levels(frame, 0), levels(frame, 1)}));
  tracker.flush();
  return notes;
}

}  // namespace eigennote
