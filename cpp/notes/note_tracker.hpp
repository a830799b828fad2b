#pragma once

#include <cstdint>
#include <functional>

#include "notes/onset_detector.hpp"
#include "notes/pitch_state.hpp"
#include "notes/velocity_estimator.hpp"

namespace eigennote {

/// Converts frame predictions to notes. A note lasts from an onset until its frame probability
/// falls below the threshold, or until the next onset of its pitch.
class NoteTracker {
 public:
  using Sink = std::function<void(const Note&)>;

  /// `onNoteOn` is called when a note is certain to be kept, and `onNoteOff` when it has ended. A
  /// sung note, or in live mode one with a weak onset, is pending for a few frames first.
  NoteTracker(NoteThresholds thresholds, Sensitivity sensitivity, bool isLive, Sink onNoteOn,
              Sink onNoteOff);

  void push(const FramePrediction& prediction);
  void flush();

  /// The maximum delay from a frame's prediction until a note that ends there is reported.
  [[nodiscard]] int getDelayFrames() const;

 private:
  void updatePitch(int pitchIndex, std::int64_t frame, bool mayHaveOnset);
  void updateActiveNote(int pitchIndex, std::int64_t frame);
  void updatePendingNote(int pitchIndex, const FramePrediction& prediction, double ageSeconds);
  void detectSwell(int pitchIndex, std::int64_t frame);
  void startNote(int pitchIndex, std::int64_t frame, Onset onset);
  void endNote(int pitchIndex, double endSeconds);
  void emitNoteOn(PitchState& state);

  [[nodiscard]] bool isReplaceable(const PitchState& state) const;
  [[nodiscard]] bool isConfirmed(const PitchState& state) const;

  NoteThresholds thresholds_;
  float minConfidence_;
  bool isLive_;
  OnsetDetector onsetDetector_;
  Sink onNoteOn_;
  Sink onNoteOff_;
  OnsetDetector::Predictions predictions_;
  PitchStates states_;
  VelocityEstimator velocityEstimator_;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
