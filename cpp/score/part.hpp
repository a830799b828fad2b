#pragma once

#include <span>
#include <vector>

#include "score/conventions.hpp"

namespace eigennote::score {

/// One staff's quantised notes, and the chords that point into them.
struct StaffDraft {
  ScoreNotes notes;
  ScoreNotes graceNotes;
  std::vector<VoiceChord> chords;
};

/// A source's notes after quantisation and voice assignment, still at sounding pitch.
struct PartDraft {
  int sourceIndex = 0;
  NotationConvention convention;
  /// As in `ScoreSource`.
  std::span<const int> openStrings;
  int capo = 0;
  /// Empty unless the source is a piano.
  std::span<const TimeInterval> pedalIntervals;
  bool isDrums = false;
  std::vector<StaffDraft> staves;
};

/// Transposes and spells the notes of `draft` in place, and returns its staves with their clefs,
/// accidentals, dynamics, pedal marks and any tablature.
Part buildPart(PartDraft& draft, const EngravingOptions& options, const MeasureRange& measures,
               const NetworkModel& spellingNetwork);

}  // namespace eigennote::score
