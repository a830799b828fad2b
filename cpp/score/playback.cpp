#include "score/playback.hpp"

#include <algorithm>
#include <cmath>

namespace eigennote::score {
namespace {

constexpr double kPerformedStepsPerBeat = 24;
constexpr double kGraceNoteBeats = 1.0 / 12;

/// A performed end within this distance of the written end is replaced by the written end.
constexpr double kEndToleranceBeats = 0.25;

double roundToGrid(double beat, double stepsPerBeat) {
  return std::rint(beat * stepsPerBeat) / stepsPerBeat;
}

/// Moves an off-beat eighth from a half to two thirds of its beat.
double applySwing(double beat) { return beat - std::floor(beat) == 0.5 ? beat + 1.0 / 6 : beat; }

}  // namespace

std::vector<NotePlayback> createPerformedPlayback(const ScoreInput& input, const TimeMap& timeMap) {
  std::size_t noteCount = 0;
  for (const ScoreSource& source : input.sources) noteCount += source.notes.size();
  std::vector<NotePlayback> playback(noteCount);
  for (const ScoreSource& source : input.sources) {
    for (const ScoreNote& note : source.notes) {
      const double startBeat =
          roundToGrid(timeMap.secondsToBeat(note.startSeconds), kPerformedStepsPerBeat);
      const double endBeat =
          roundToGrid(timeMap.secondsToBeat(note.endSeconds), kPerformedStepsPerBeat);
      playback[note.index] = {note.index, startBeat,
                              std::max(endBeat, startBeat + 1 / kPerformedStepsPerBeat)};
    }
  }
  return playback;
}

void applyWrittenTiming(std::span<const VoiceChord> chords, const TimeMap& timeMap, bool hasSwing,
                        std::span<NotePlayback> playback) {
  for (const VoiceChord& chord : chords) {
    const bool isCompound = timeMap.getBarAtTick(chord.tick).isCompound();
    const double stepsPerBeat = isCompound ? 6 : 4;
    double startBeat = timeMap.tickToBeat(chord.tick);
    double endBeat = timeMap.tickToBeat(chord.endTick);
    // Notes shorter than an eighth are not swung.
    if (hasSwing && !isCompound && endBeat - startBeat >= 0.5) {
      startBeat = applySwing(startBeat);
      endBeat = applySwing(endBeat);
    }
    double graceBeat = startBeat - kGraceNoteBeats * static_cast<double>(chord.graceNotes.size());
    for (const ScoreNote& graceNote : chord.graceNotes) {
      playback[graceNote.index].startBeat = graceBeat;
      playback[graceNote.index].endBeat = graceBeat += kGraceNoteBeats;
    }
    for (const ScoreNote& note : chord.notes) {
      if (note.ornament != Ornament::kNone) continue;
      NotePlayback& timing = playback[note.index];
      timing.startBeat = startBeat;
      timing.endBeat =
          std::abs(timing.endBeat - endBeat) <= kEndToleranceBeats
              ? endBeat
              : std::max(roundToGrid(timing.endBeat, stepsPerBeat), startBeat + 1 / stepsPerBeat);
    }
  }
}

}  // namespace eigennote::score
