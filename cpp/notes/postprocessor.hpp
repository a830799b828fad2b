#pragma once

#include <array>
#include <optional>
#include <vector>

#include "dsp/tuning.hpp"
#include "notes/bend_tracker.hpp"
#include "notes/front_end.hpp"
#include "notes/note_tracker.hpp"
#include "notes/pitch_meter.hpp"
#include "notes/sung_pitch_merger.hpp"

namespace eigennote {

/// Which notes to report.
struct NoteSelection {
  /// From 0, which keeps only the most confident notes, to 1.
  float sensitivity = Sensitivity::kDefault;
  /// The range of MIDI pitches, inclusive.
  int minPitch = kLowestPitch;
  int maxPitch = kLowestPitch + kPitchCount - 1;
  /// Whether to fill `NoteEvents::lowConfidenceNotes`.
  bool detectsLowConfidenceNotes = false;
};

struct NoteEvents {
  /// Their end times are not yet known.
  std::vector<Note> startedNotes;
  std::vector<Note> endedNotes;
  /// The notes that a second tracker ended, whose onset threshold is far lower. They include
  /// duplicates of `endedNotes`, and have no `cents` or `bendCents`.
  std::vector<Note> lowConfidenceNotes;
};

/// Converts a decoder's predictions to notes with a measured pitch. Its rules are in `NoteParams`.
class NotePostprocessor {
 public:
  /// A frame's prediction arrives `decoderDelayFrames` after its spectra. `tuningMeter` must
  /// outlive this.
  NotePostprocessor(NoteThresholds thresholds, NoteSelection selection, bool isLive,
                    int decoderDelayFrames, const TuningMeter& tuningMeter);

  // The trackers call back into this object.
  NotePostprocessor(const NotePostprocessor&) = delete;
  NotePostprocessor& operator=(const NotePostprocessor&) = delete;

  /// Retains the spectra from which pitch and bends are measured.
  void pushSpectra(const AnalysedFrame& frame);
  void pushPrediction(const FramePrediction& newest);
  /// Ends all notes, no later than `durationSeconds`.
  void flush(double durationSeconds);

  /// The events since the last `clearEvents()`.
  [[nodiscard]] const NoteEvents& getEvents() const { return events_; }
  void clearEvents();

  [[nodiscard]] const PitchMeter& getPitchMeter() const { return pitchMeter_; }

 private:
  void holdLoneLowTone(const FramePrediction& original, FramePrediction& modified) const;
  void handleNoteOn(Note note);
  void handleNoteOff(Note note);

  NoteSelection selection_;
  bool isLive_;
  const TuningMeter& tuningMeter_;
  SungPitchMerger sungPitchMerger_;
  NoteTracker tracker_;
  std::optional<NoteTracker> lowConfidenceTracker_;
  /// From a frame's spectra to the tracker's decision on it.
  int totalDelayFrames_;
  PitchMeter pitchMeter_;
  std::optional<BendTracker> bendTracker_;
  /// By pitch index: the tuning at the start of the active note, unless that note was rejected.
  std::array<std::optional<float>, kPitchCount> startTuningCents_;
  NoteEvents events_;
  std::int64_t trackedFrameCount_ = 0;
};

}  // namespace eigennote
